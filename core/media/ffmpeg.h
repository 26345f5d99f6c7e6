#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>

#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libswscale/swscale.h>
}

#include <QString>

#include <array>
#include <memory>

namespace enteron {

template <auto release>
struct FFmpegDeleter {
    template <typename T>
    void operator()(T* object) const {
        release(&object);
    }
};

using FormatHandle = std::unique_ptr<AVFormatContext, FFmpegDeleter<avformat_close_input>>;
using CodecHandle = std::unique_ptr<AVCodecContext, FFmpegDeleter<avcodec_free_context>>;
using PacketHandle = std::unique_ptr<AVPacket, FFmpegDeleter<av_packet_free>>;
using FrameHandle = std::unique_ptr<AVFrame, FFmpegDeleter<av_frame_free>>;
using ScalerHandle = std::unique_ptr<SwsContext, FFmpegDeleter<sws_free_context>>;

inline QString ffmpegMessage(int status) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(status, text.data(), text.size());
    return QString::fromUtf8(text.data());
}

} // namespace enteron
