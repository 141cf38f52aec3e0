#include "team.hpp"

#include <future>
#include <system_error>

namespace cwkit::fill {
namespace {

constexpr std::chrono::milliseconds POLL_PAUSE{10};

struct Abandoned {};

thread_local bool is_helper = false;

}  // namespace

Team::Team(u32 threads, Poll poll)
    : threads_(threads), poll_(std::move(poll)), shared_poll_([this] {
          if (!is_helper) return poll_();
          if (failed_) throw Abandoned{};
          return false;
      }) {}

void Team::run(const std::vector<Task>& tasks) {
    std::atomic<std::size_t> next{0};
    auto work = [&] {
        for (std::size_t task; !failed_ && (task = next++) < tasks.size();) tasks[task]();
    };
    std::vector<std::future<void>> helpers;  // each waits for its thread when it is destroyed
    try {
        while (helpers.size() + 1 < std::min<std::size_t>(threads_, tasks.size()))
            helpers.push_back(std::async(std::launch::async, [&] {
                is_helper = true;
                work();
            }));
    } catch (const std::system_error&) {
        // The system allows no more threads, and fewer will do.
    }
    try {
        work();
        for (std::future<void>& helper : helpers) {
            while (helper.wait_for(POLL_PAUSE) != std::future_status::ready) poll_();
            helper.get();
        }
    } catch (const std::exception&) {
        failed_ = true;
        throw;
    }
}

}  // namespace cwkit::fill
