#include "learning/tensor/transfers.h"

#include "learning/failure.h"
#include "learning/tensor/encoder.h"

#include <c10/core/impl/VirtualGuardImpl.h>

namespace enteron {

OwnStream::OwnStream(Device device) {
    if (device == Device::Cuda) {
        // One for good, as LibTorch keeps freed GPU memory apart for each stream.
        const c10::impl::VirtualGuardImpl cuda(c10::DeviceType::CUDA);
        thread_local const c10::Stream stream = cuda.getStreamFromGlobalPool(cuda.getDevice());
        m_guard.reset_stream(stream);
    }
}

torch::Tensor upload(std::span<const std::uint8_t> pictures, InputSize size, Device device, std::int64_t least) {
    TORCH_CHECK(pictures.size() % size.bytes() == 0, "not a batch of model inputs");
    const std::int64_t count = std::max(least, static_cast<std::int64_t>(pictures.size() / size.bytes()));
    const torch::Tensor batch = torch::empty({count, size.height, size.width, 3},
                                             torch::dtype(torch::kUInt8).pinned_memory(device == Device::Cuda));
    const std::span bytes(batch.data_ptr<std::uint8_t>(), batch.nbytes());
    std::fill(std::ranges::copy(pictures, bytes.begin()).out, bytes.end(), 0);
    return batch.to(torchDevice(device), /*non_blocking=*/true);
}

std::vector<float> download(const torch::Tensor& values) {
    const torch::Tensor plain = values.to(torch::kCPU, torch::kFloat32).contiguous();
    std::vector<float> result(plain.const_data_ptr<float>(), plain.const_data_ptr<float>() + plain.numel());
    if (!std::ranges::all_of(result, [](float value) { return std::isfinite(value); })) {
        TORCH_CHECK(values.is_cpu(), "the scores overflowed");
        throw failure(translate("Learning", "The model's scores are not numbers: its weights are damaged."));
    }
    return result;
}

} // namespace enteron
