#pragma once

#include <atomic>

#include "search.hpp"

namespace cwkit::fill {

// Runs independent tasks on several threads. The thread that calls `run` is one of them, and the
// only one that uses the caller's poll.
class Team {
public:
    using Task = std::function<void()>;

    // `poll` must end a search by throwing, if at all.
    Team(u32 threads, Poll poll);
    Team(const Team&) = delete;

    // For all searches, within tasks or not.
    const Poll& poll() const { return shared_poll_; }
    // Returns when all are done. If one throws, the others are ended, and this throws too.
    void run(const std::vector<Task>& tasks);

private:
    const u32 threads_;
    const Poll poll_, shared_poll_;
    std::atomic<bool> failed_{false};
};

}  // namespace cwkit::fill
