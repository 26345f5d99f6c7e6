#include "learning/tensor/familiarity.h"

namespace enteron {
namespace {

/// A striking lesion has large features, and is no less familiar for that.
torch::Tensor directionsOf(const torch::Tensor& features) {
    return features / features.norm(2, 1, true).clamp_min(1e-6);
}

} // namespace

Familiarity::Familiarity(std::int64_t width)
    : m_mean(register_buffer("mean", torch::zeros({width}))),
      m_secondMoments(register_buffer("second_moments", torch::zeros({width, width}))),
      m_limit(register_buffer("limit", torch::zeros({}))) {}

void Familiarity::fit(const torch::Tensor& training, const torch::Tensor& heldOut) {
    const torch::Tensor rows = directionsOf(training).to(m_mean.device());
    const double newShare = m_limit.item<double>() > 0 ? 0.5 : 1;
    m_mean.lerp_(rows.mean(0), newShare);
    m_secondMoments.lerp_(rows.t().mm(rows) / rows.size(0), newShare);
    m_limit.clamp_min_(distances(heldOut).quantile(0.95).item());
}

double Familiarity::unfamiliarShare(const torch::Tensor& features) const {
    return (distances(features) > m_limit.cpu()).to(torch::kFloat32).mean().item<double>();
}

torch::Tensor Familiarity::distances(const torch::Tensor& features) const {
    const torch::Tensor mean = m_mean.to(torch::kCPU, torch::kFloat64);
    const torch::Tensor covariance = m_secondMoments.cpu() - torch::outer(mean, mean) + 1e-6 * torch::eye(mean.size(0));
    const torch::Tensor offsets = directionsOf(features.cpu()) - mean;
    return (offsets.mm(covariance.inverse()) * offsets).sum(1).sqrt();
}

} // namespace enteron
