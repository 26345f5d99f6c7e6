#include "learning/tensor/routing_kernel.h"

#include "learning/tensor/capsule_layer.h"

#include <ATen/Parallel.h>
#include <torch/autograd.h>

// A copy for each width of vector, of which the loader picks one. It does so before ThreadSanitizer has started.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define FOR_EACH_VECTOR_WIDTH [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define FOR_EACH_VECTOR_WIDTH
#endif

namespace enteron {
namespace {

using Index = std::int64_t;
constexpr Index lanes = 16;

float dot(const float* first, const float* second, Index count) {
    using Lanes = float __attribute__((vector_size(8 * sizeof(float)), aligned(alignof(float)), may_alias));
    const auto* a = reinterpret_cast<const Lanes*>(first);
    const auto* b = reinterpret_cast<const Lanes*>(second);
    Lanes sum{};
    for (Index i = 0; i < count / 8; i += 2) {
        sum += a[i] * b[i] + a[i + 1] * b[i + 1];
    }
    const auto half = __builtin_shufflevector(sum, sum, 0, 1, 2, 3) + __builtin_shufflevector(sum, sum, 4, 5, 6, 7);
    return (half[0] + half[2]) + (half[1] + half[3]);
}

/// In blocks of a fixed length, which compile to whole vectors with no remainder.
template <typename Each>
void forEachAtom(Index count, Each each) {
    for (Index block = 0; block < count; block += lanes) {
#pragma omp simd
        for (Index i = 0; i < lanes; ++i) {
            each(block + i);
        }
    }
}

void addScaled(float* sum, const float* values, float factor, Index count) {
    forEachAtom(count, [=](Index i) { sum[i] += factor * values[i]; });
}

float squashFactor(float squared) {
    return squared / ((1 + squared) * std::sqrt(squared + squashEpsilon));
}

/// Of that factor, by the squared length.
float squashSlope(float squared) {
    const float factor = squashFactor(squared);
    return (1 / std::sqrt(squared + squashEpsilon) - factor) / (1 + squared) - factor / (2 * (squared + squashEpsilon));
}

/// Routes one position after another. A position's number runs over pictures, rows and columns.
class Router {
public:
    Router(const torch::Tensor& votes, const torch::Tensor& bias, int iterations)
        : m_allVotes(votes.const_data_ptr()), m_isBfloat16(votes.scalar_type() == torch::kBFloat16),
          m_bias(bias.const_data_ptr<float>()), m_children(votes.size(1)), m_cells(votes.size(2) * votes.size(3)),
          m_parents(votes.size(4)), m_atoms(votes.size(5)), m_iterations(m_parents > 1 ? iterations : 1) {}

    FOR_EACH_VECTOR_WIDTH void forward(Index begin, Index end, float* outputs) {
        for (Index position = begin; position < end; ++position) {
            route(position);
            for (Index parent = 0; parent < m_parents; ++parent) {
                const float* from = output(m_iterations - 1, parent);
                float* to = outputs + placeOfOutput(position, parent);
                forEachAtom(m_atoms, [=](Index i) { to[i] = from[i]; });
            }
        }
    }

    /// Adds to `biasGradient`.
    FOR_EACH_VECTOR_WIDTH void backward(Index begin, Index end, const float* outputGradients, void* voteGradients,
                                        float* biasGradient) {
        for (Index position = begin; position < end; ++position) {
            route(position);
            std::ranges::fill(m_voteGradients, 0.0F);
            std::ranges::fill(m_logits, 0.0F);
            for (Index parent = 0; parent < m_parents; ++parent) {
                std::copy_n(outputGradients + placeOfOutput(position, parent), m_atoms, &m_gradient[parent * m_atoms]);
            }
            for (Index iteration = m_iterations - 1; iteration >= 0; --iteration) {
                backThroughOutputs(iteration, biasGradient);
                if (iteration > 0) {
                    backThroughAgreement(iteration);
                }
            }
            for (Index child = 0; child < m_children; ++child) {
                const float* from = &m_voteGradients[child * m_width];
                if (m_isBfloat16) {
                    auto* to = static_cast<std::uint16_t*>(voteGradients) + placeOfVotes(position, child);
                    forEachAtom(m_width,
                                [=](Index i) { to[i] = (std::bit_cast<std::uint32_t>(from[i]) + 0x8000) >> 16; });
                } else {
                    std::copy_n(from, m_width, static_cast<float*>(voteGradients) + placeOfVotes(position, child));
                }
            }
        }
    }

private:
    [[nodiscard]] Index placeOfVotes(Index position, Index child) const {
        return ((position / m_cells * m_children + child) * m_cells + position % m_cells) * m_width;
    }
    [[nodiscard]] Index placeOfOutput(Index position, Index parent) const {
        return ((position / m_cells * m_parents + parent) * m_cells + position % m_cells) * m_atoms;
    }
    float* vote(Index child, Index parent) { return &m_votes[child * m_width + parent * m_atoms]; }
    float* shares(Index iteration, Index child) { return &m_shares[(iteration * m_children + child) * m_parents]; }
    float* sum(Index iteration, Index parent) { return &m_sums[iteration * m_width + parent * m_atoms]; }
    float* output(Index iteration, Index parent) { return &m_outputs[iteration * m_width + parent * m_atoms]; }

    void route(Index position) {
        for (Index child = 0; child < m_children; ++child) {
            float* to = vote(child, 0);
            if (m_isBfloat16) {
                const auto* from = static_cast<const std::uint16_t*>(m_allVotes) + placeOfVotes(position, child);
                forEachAtom(m_width, [=](Index i) { to[i] = std::bit_cast<float>(std::uint32_t{from[i]} << 16); });
            } else {
                std::copy_n(static_cast<const float*>(m_allVotes) + placeOfVotes(position, child), m_width, to);
            }
        }
        std::ranges::fill(m_logits, 0.0F);
        for (Index iteration = 0; iteration < m_iterations; ++iteration) {
            if (iteration > 0) {
                shareByAgreement(iteration);
            }
            for (Index parent = 0; parent < m_parents; ++parent) {
                float* total = sum(iteration, parent);
                const float* bias = m_bias + parent * m_atoms;
                forEachAtom(m_atoms, [=](Index i) { total[i] = bias[i]; });
                for (Index child = 0; child < m_children; ++child) {
                    addScaled(total, vote(child, parent), shares(iteration, child)[parent], m_atoms);
                }
            }
            for (Index parent = 0; parent < m_parents; ++parent) {
                const float* total = sum(iteration, parent);
                const float factor = squashFactor(dot(total, total, m_atoms));
                float* squashed = output(iteration, parent);
                forEachAtom(m_atoms, [=](Index i) { squashed[i] = factor * total[i]; });
            }
        }
    }

    void shareByAgreement(Index iteration) {
        for (Index child = 0; child < m_children; ++child) {
            const std::span logits(&m_logits[child * m_parents], m_parents);
            for (Index parent = 0; parent < m_parents; ++parent) {
                logits[parent] += dot(vote(child, parent), output(iteration - 1, parent), m_atoms);
            }
        }
        for (Index child = 0; child < m_children; ++child) {
            const std::span logits(&m_logits[child * m_parents], m_parents);
            const float largest = std::ranges::max(logits);
            float* share = shares(iteration, child);
            float total = 0;
            for (Index parent = 0; parent < m_parents; ++parent) {
                total += share[parent] = std::exp(logits[parent] - largest);
            }
            std::for_each_n(share, m_parents, [scale = 1 / total](float& one) { one *= scale; });
        }
    }

    /// Turns the gradient of this iteration's outputs into that of their sums, and passes it to the votes.
    void backThroughOutputs(Index iteration, float* biasGradient) {
        for (Index parent = 0; parent < m_parents; ++parent) {
            float* gradient = &m_gradient[parent * m_atoms];
            const float* total = sum(iteration, parent);
            const float squared = dot(total, total, m_atoms);
            const float factor = squashFactor(squared);
            const float along = 2 * squashSlope(squared) * dot(total, gradient, m_atoms);
            forEachAtom(m_atoms, [=](Index i) { gradient[i] = factor * gradient[i] + along * total[i]; });
            for (Index child = 0; child < m_children; ++child) {
                addScaled(&m_voteGradients[child * m_width + parent * m_atoms], gradient,
                          shares(iteration, child)[parent], m_atoms);
            }
        }
        addScaled(biasGradient, m_gradient.data(), 1, m_width);
    }

    /// Turns that into the gradient of the outputs before, by way of the logits, whose place their gradients take.
    void backThroughAgreement(Index iteration) {
        for (Index child = 0; child < m_children; ++child) {
            const float* share = shares(iteration, child);
            float* logits = &m_logits[child * m_parents];
            float mean = 0;
            for (Index parent = 0; parent < m_parents; ++parent) {
                const float weighted = share[parent] * dot(vote(child, parent), &m_gradient[parent * m_atoms], m_atoms);
                logits[parent] += weighted;
                mean += weighted;
            }
            for (Index parent = 0; parent < m_parents; ++parent) {
                logits[parent] -= share[parent] * mean;
            }
        }
        std::ranges::fill(m_gradient, 0.0F);
        for (Index child = 0; child < m_children; ++child) {
            for (Index parent = 0; parent < m_parents; ++parent) {
                const float logit = m_logits[child * m_parents + parent];
                addScaled(&m_gradient[parent * m_atoms], vote(child, parent), logit, m_atoms);
                addScaled(&m_voteGradients[child * m_width + parent * m_atoms], output(iteration - 1, parent), logit,
                          m_atoms);
            }
        }
    }

    const void* m_allVotes;
    bool m_isBfloat16;
    const float* m_bias;
    Index m_children;
    Index m_cells;
    Index m_parents;
    Index m_atoms;
    Index m_iterations;
    Index m_width = m_parents * m_atoms;

    std::vector<float> m_votes = std::vector<float>(m_children * m_width);
    std::vector<float> m_logits = std::vector<float>(m_children * m_parents);
    /// These three are kept for each iteration. In the first, all shares are equal.
    std::vector<float> m_shares = std::vector(m_iterations * m_children * m_parents, 1 / static_cast<float>(m_parents));
    std::vector<float> m_sums = std::vector<float>(m_iterations * m_width);
    std::vector<float> m_outputs = m_sums;
    std::vector<float> m_gradient = std::vector<float>(m_width);
    std::vector<float> m_voteGradients = m_votes;
};

Index positionsOf(const torch::Tensor& votes) {
    return votes.size(0) * votes.size(2) * votes.size(3);
}

struct Routing : torch::autograd::Function<Routing> {
    static torch::Tensor forward(torch::autograd::AutogradContext* context, const torch::Tensor& votes,
                                 const torch::Tensor& bias, int iterations) {
        context->save_for_backward({votes, bias});
        context->saved_data["iterations"] = iterations;
        const torch::Tensor outputs =
            torch::empty({votes.size(0), votes.size(4), votes.size(2), votes.size(3), votes.size(5)});
        at::parallel_for(0, positionsOf(votes), 1, [&](Index begin, Index end) {
            Router(votes, bias, iterations).forward(begin, end, outputs.data_ptr<float>());
        });
        return outputs;
    }

    static torch::autograd::tensor_list backward(torch::autograd::AutogradContext* context,
                                                 torch::autograd::tensor_list gradients) {
        const torch::autograd::tensor_list saved = context->get_saved_variables();
        const torch::Tensor& votes = saved[0];
        const torch::Tensor& bias = saved[1];
        const auto iterations = static_cast<int>(context->saved_data["iterations"].toInt());
        const torch::Tensor outputGradients = gradients.front().contiguous();
        const torch::Tensor voteGradients = torch::empty_like(votes);
        // A sum for each row of the grid, so that the result does not depend on the threads.
        const Index columns = votes.size(3);
        const torch::Tensor biasGradients = torch::zeros({positionsOf(votes) / columns, bias.numel()});
        at::parallel_for(0, biasGradients.size(0), 1, [&](Index begin, Index end) {
            Router router(votes, bias, iterations);
            for (Index row = begin; row < end; ++row) {
                router.backward(row * columns, (row + 1) * columns, outputGradients.const_data_ptr<float>(),
                                voteGradients.data_ptr(), biasGradients.data_ptr<float>() + row * bias.numel());
            }
        });
        return {voteGradients, biasGradients.sum(0).view_as(bias), {}};
    }
};

} // namespace

bool fitsRoutingKernel(const torch::Tensor& votes) {
    return votes.is_cpu() && votes.size(5) % lanes == 0 &&
           (votes.scalar_type() == torch::kFloat32 || votes.scalar_type() == torch::kBFloat16);
}

torch::Tensor routeInOnePass(const torch::Tensor& votes, const torch::Tensor& bias, int iterations) {
    return Routing::apply(votes.contiguous(), bias.contiguous(), iterations).permute({0, 2, 3, 1, 4});
}

} // namespace enteron
