#pragma once

#include <QByteArray>
#include <QFloat16>

#include <bit>
#include <vector>

namespace enteron {

static_assert(std::endian::native == std::endian::little, "the library's blobs are little-endian");

/// Never null, which would be stored as NULL.
template <typename Value>
QByteArray blobOf(const std::vector<Value>& values) {
    return QByteArray("").append(reinterpret_cast<const char*>(values.data()),
                                 std::ssize(values) * qsizetype{sizeof(Value)});
}

template <typename Value>
std::vector<Value> valuesOf(const QByteArray& blob) {
    std::vector<Value> values(blob.size() / sizeof(Value));
    std::copy_n(blob.constData(), values.size() * sizeof(Value), reinterpret_cast<char*>(values.data()));
    return values;
}

inline QByteArray halvesOf(const std::vector<float>& values) {
    std::vector<qfloat16> halves(values.size());
    qFloatToFloat16(halves.data(), values.data(), std::ssize(values));
    return blobOf(halves);
}

inline void appendHalves(const QByteArray& blob, std::vector<float>& values) {
    const std::vector<qfloat16> halves = valuesOf<qfloat16>(blob);
    values.resize(values.size() + halves.size());
    qFloatFromFloat16(values.data() + values.size() - halves.size(), halves.data(), std::ssize(halves));
}

inline std::vector<float> floatsOfHalves(const QByteArray& blob) {
    std::vector<float> values;
    appendHalves(blob, values);
    return values;
}

} // namespace enteron
