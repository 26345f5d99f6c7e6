#include "clustering/layout.h"

#include "clustering/forces.h"
#include "clustering/parallel.h"

#include <faiss/VectorTransform.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace enteron {
namespace {

constexpr std::size_t blocksPerRun = 16;

/// SplitMix64's mixing: a random number for any counter, in any order.
std::uint64_t scrambled(std::uint64_t counter) {
    counter = (counter ^ (counter >> 30)) * 0xbf58476d1ce4e5b9;
    counter = (counter ^ (counter >> 27)) * 0x94d049bb133111eb;
    return counter ^ (counter >> 31);
}

} // namespace

Matrix principalComponents(const Matrix& points, std::size_t dimensions, std::uint32_t seed) {
    const Matrix sample = points.sample(8192);
    const std::size_t found = std::min({dimensions, points.columns, sample.rows() - 1});
    faiss::PCAMatrix analysis(static_cast<int>(points.columns), static_cast<int>(found));
    std::vector<float> projected(points.rows() * found);
    onOneThread([&] {
        analysis.train(static_cast<faiss::idx_t>(sample.rows()), sample.values.data());
        analysis.apply_noalloc(static_cast<faiss::idx_t>(points.rows()), points.values.data(), projected.data());
    });
    // A component along which nothing varies comes out as no number.
    std::ranges::replace_if(projected, [](float value) { return !std::isfinite(value); }, 0);
    const float deviation =
        std::sqrt(std::inner_product(projected.begin(), projected.end(), projected.begin(), 1e-30F) /
                  static_cast<float>(points.rows()));

    // The noise parts points that coincide.
    std::mt19937 random(seed);
    std::uniform_real_distribution noise(-0.01F, 0.01F);
    Matrix start{dimensions, std::vector<float>(points.rows() * dimensions)};
    for (std::size_t i = 0; i < start.values.size(); ++i) {
        const std::size_t axis = i % dimensions;
        const float along = axis < found ? 4 * projected[i / dimensions * found + axis] / deviation : 0;
        start.values[i] = std::clamp(along, -15.0F, 15.0F) + noise(random);
    }
    return start;
}

Layout::Layout(const Graph& graph, const Matrix& start, int epochs, std::uint32_t seed)
    : m_epochs(epochs), m_seed(seed), m_dimensions(start.columns), m_order(graph.size()) {
    std::vector<double> degrees(graph.size());
    for (std::size_t point = 0; point < graph.size(); ++point) {
        degrees[point] = graph.degreeOf(point);
    }
    std::ranges::iota(m_order, 0);
    std::ranges::stable_sort(m_order, std::greater{}, [&](int point) { return degrees[point]; });
    std::vector<std::uint32_t> places(graph.size());
    for (std::uint32_t place = 0; place < graph.size(); ++place) {
        places[m_order[place]] = place;
    }
    m_springs.reserve(graph.edges.size());
    for (const int point : m_order) {
        for (const Edge& edge : graph.of(point)) {
            if (edge.weight * static_cast<float>(epochs) >= 1) {
                m_springs.push_back(
                    {places[edge.to], static_cast<std::uint32_t>(std::min(edge.weight, 1.0F) * 4294967295.0)});
            }
        }
        m_starts.push_back(m_springs.size());
    }
    for (std::size_t axis = 0; axis < m_dimensions; ++axis) {
        for (std::size_t place = 0; place < graph.size() + lanes; ++place) {
            m_now.at(axis).push_back(start.row(m_order[place % graph.size()])[axis]);
        }
    }
    m_next = m_now;
}

void Layout::moveBlock(std::size_t first, std::vector<std::uint32_t>& partners) {
    const std::size_t size = m_order.size();
    const std::size_t width = std::min(lanes, size - first);
    partners.resize(std::max(partners.size(), m_starts[first + width] - m_starts[first] + 1));
    std::array<std::size_t, lanes + 1> begins{};
    std::size_t due = 0;
    std::size_t steps = 0;
    for (std::size_t lane = 0; lane < width; ++lane) {
        for (std::size_t i = m_starts[first + lane]; i < m_starts[first + lane + 1]; ++i) {
            // The product wraps around once each time that the spring is due.
            partners[due] = m_springs[i].to;
            due += m_springs[i].rate * static_cast<std::uint32_t>(m_epoch + 1) < m_springs[i].rate ? 1 : 0;
        }
        begins[lane + 1] = due;
        steps = std::max(steps, due - begins[lane]);
    }

    std::array<Lanes, 3> points{};
    for (std::size_t axis = 0; axis < m_dimensions; ++axis) {
        std::copy_n(&m_now[axis][first], lanes, points[axis].begin());
    }
    const float left = 1 - static_cast<float>(m_epoch) / static_cast<float>(m_epochs);
    const float rate = left * left;
    std::uint64_t counter = scrambled(scrambled((std::uint64_t{m_seed} << 32) + m_epoch) + first);
    Step step;
    for (std::size_t turn = 0; turn < steps; ++turn) {
        for (std::size_t lane = 0; lane < width; ++lane) {
            const bool acts = begins[lane] + turn < begins[lane + 1];
            const std::uint32_t partner = partners[std::min(begins[lane] + turn, due - 1)];
            step.rate[lane] = acts ? rate : 0;
            for (std::size_t axis = 0; axis < m_dimensions; ++axis) {
                step.partner[axis][lane] = m_now[axis][partner];
            }
        }
        // A run of points from a random place gives each lane a random point, and needs no gathering.
        for (std::array<const float*, 3>& stranger : step.strangers) {
            const std::size_t place = (scrambled(++counter) >> 32) * size >> 32;
            for (std::size_t axis = 0; axis < m_dimensions; ++axis) {
                stranger[axis] = &m_now[axis][place];
            }
        }
        applyForces(points, step, m_dimensions);
    }
    for (std::size_t axis = 0; axis < m_dimensions; ++axis) {
        std::copy_n(points[axis].begin(), width, &m_next[axis][first]);
    }
}

void Layout::runEpoch() {
    const std::size_t size = m_order.size();
    forEachRunInParallel(size, blocksPerRun * lanes, [this](std::size_t first, std::size_t end) {
        std::vector<std::uint32_t> partners;
        for (; first < end; first += lanes) {
            moveBlock(first, partners);
        }
    });
    for (std::size_t axis = 0; axis < m_dimensions; ++axis) {
        for (std::size_t place = size; place < size + lanes; ++place) {
            m_next[axis][place] = m_next[axis][place - size];
        }
    }
    std::swap(m_now, m_next);
    ++m_epoch;
}

Matrix Layout::positions() const {
    Matrix result{m_dimensions, std::vector<float>(m_order.size() * m_dimensions)};
    for (std::size_t place = 0; place < m_order.size(); ++place) {
        for (std::size_t axis = 0; axis < m_dimensions; ++axis) {
            result.row(m_order[place])[axis] = m_now[axis][place];
        }
    }
    return result;
}

} // namespace enteron
