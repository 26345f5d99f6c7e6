#pragma once

#include <omp.h>

#include <cstddef>
#include <exception>

namespace enteron {

/// Shares out `work(0)` to `work(count − 1)` among the threads. Each piece runs on one thread, and so do the libraries
/// that it calls: their sums then come out the same at any thread count.
template <typename Work>
void forEachInParallel(std::size_t count, const Work& work) {
    std::exception_ptr failure;
#pragma omp parallel
    {
        omp_set_num_threads(1);
#pragma omp for schedule(dynamic)
        for (std::size_t piece = 0; piece < count; ++piece) {
            try {
                work(piece);
            } catch (...) {
#pragma omp critical
                failure = std::current_exception();
            }
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

/// The same, for `work(first, end)` on runs of `length` items.
template <typename Work>
void forEachRunInParallel(std::size_t count, std::size_t length, const Work& work) {
    forEachInParallel((count + length - 1) / length, [&](std::size_t run) {
        work(run * length, run * length + length < count ? run * length + length : count);
    });
}

template <typename Work>
void onOneThread(const Work& work) {
    forEachInParallel(1, [&](std::size_t) { work(); });
}

} // namespace enteron
