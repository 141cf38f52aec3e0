#pragma once

#include <Python.h>

#include <chrono>
#include <exception>
#include <thread>

namespace cwkit {

// Runs a search without the GIL, and lets it call back into Python now and then.
class ReleasedGil {
public:
    template <typename Work>
    void run(Work work) {
        std::exception_ptr error;
        thread_ = PyEval_SaveThread();
        try {
            work();
        } catch (const std::exception&) {
            error = std::current_exception();
        }
        lock_and([] {});
        if (error) std::rethrow_exception(error);
    }

    // From inside `run`: makes the call, unless the last was just now, since each waits for the
    // GIL.
    template <typename Call>
    void now_and_then(Call call) {
        if (Clock::now() >= last_call_ + std::chrono::milliseconds(25)) with_gil(call);
    }

    // From inside `run`: makes the call.
    template <typename Call>
    void with_gil(Call call) {
        const std::exception_ptr error = lock_and(call);
        thread_ = PyEval_SaveThread();
        last_call_ = Clock::now();
        if (error) std::rethrow_exception(error);
    }

private:
    using Clock = std::chrono::steady_clock;

    // An interpreter that is shutting down ends any other thread that asks for the GIL, by
    // unwinding its stack. That would abort the process, so such a thread is parked here instead.
    struct Parking {
        bool needed = true;
        ~Parking() {
            while (needed) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    };

    template <typename Call>
    std::exception_ptr lock_and(Call call) {
        std::exception_ptr error;
        Parking parking;
        PyEval_RestoreThread(thread_);
        try {
            call();
        } catch (const std::exception&) {
            error = std::current_exception();
        }
        parking.needed = false;
        return error;
    }

    PyThreadState* thread_ = nullptr;
    Clock::time_point last_call_ = Clock::now();
};

}  // namespace cwkit
