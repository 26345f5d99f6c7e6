#include "media/clip_writer.h"

#include "media/ffmpeg.h"
#include "study/error.h"

namespace enteron {
namespace {

int checked(int status) {
    if (status < 0) {
        throw Error(QCoreApplication::translate("Clip", "The clip cannot be encoded: %1.").arg(ffmpegMessage(status)));
    }
    return status;
}

class ClipEncoder {
public:
    ClipEncoder(QSize size, int picturesPerSecond) {
        AVFormatContext* format = nullptr;
        checked(avformat_alloc_output_context2(&format, nullptr, "mp4", nullptr));
        m_format.reset(format);
        checked(avio_open_dyn_buf(&format->pb));
        const AVCodec* codec = avcodec_find_encoder_by_name("libopenh264");
        checked(codec == nullptr ? AVERROR_ENCODER_NOT_FOUND : 0);
        m_codec.reset(avcodec_alloc_context3(codec));
        m_codec->width = (size.width() + 1) / 2 * 2;
        m_codec->height = (size.height() + 1) / 2 * 2;
        m_codec->pix_fmt = AV_PIX_FMT_YUV420P;
        m_codec->colorspace = AVCOL_SPC_SMPTE170M;
        m_codec->color_range = AVCOL_RANGE_MPEG;
        m_codec->time_base = {1, picturesPerSecond};
        m_codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
        // A fixed quantiser, fine enough to keep the villi. The encoder wants a bit rate all the same.
        m_codec->qmin = m_codec->qmax = 16;
        m_codec->bit_rate = 50'000'000;
        m_codec->profile = AV_PROFILE_H264_HIGH;
        checked(avcodec_open2(m_codec.get(), codec, nullptr));
        checked(avcodec_parameters_from_context(avformat_new_stream(format, nullptr)->codecpar, m_codec.get()));
        checked(avformat_write_header(format, nullptr));
    }

    void add(QImage picture, int number) {
        const FrameHandle rgb(av_frame_alloc());
        rgb->format = AV_PIX_FMT_RGB24;
        rgb->width = picture.width();
        rgb->height = picture.height();
        rgb->data[0] = picture.bits();
        rgb->linesize[0] = static_cast<int>(picture.bytesPerLine());
        const FrameHandle yuv(av_frame_alloc());
        yuv->format = m_codec->pix_fmt;
        yuv->width = m_codec->width;
        yuv->height = m_codec->height;
        yuv->colorspace = m_codec->colorspace;
        yuv->color_range = m_codec->color_range;
        checked(sws_scale_frame(m_scaler.get(), yuv.get(), rgb.get()));
        yuv->pts = number;
        send(yuv.get());
    }

    QByteArray finish() {
        send(nullptr);
        checked(av_write_trailer(m_format.get()));
        std::uint8_t* bytes = nullptr;
        const int size = avio_get_dyn_buf(m_format->pb, &bytes);
        return {reinterpret_cast<const char*>(bytes), size};
    }

private:
    struct Closer {
        void operator()(AVFormatContext* format) const {
            std::uint8_t* bytes = nullptr;
            avio_close_dyn_buf(format->pb, &bytes);
            av_free(bytes);
            avformat_free_context(format);
        }
    };

    void send(const AVFrame* frame) {
        checked(avcodec_send_frame(m_codec.get(), frame));
        const PacketHandle packet(av_packet_alloc());
        while (avcodec_receive_packet(m_codec.get(), packet.get()) == 0) {
            packet->duration = 1;
            av_packet_rescale_ts(packet.get(), m_codec->time_base, m_format->streams[0]->time_base);
            checked(av_interleaved_write_frame(m_format.get(), packet.get()));
        }
    }

    std::unique_ptr<AVFormatContext, Closer> m_format;
    CodecHandle m_codec;
    ScalerHandle m_scaler{sws_alloc_context()};
};

} // namespace

QByteArray encodeClip(int count, int picturesPerSecond, const std::function<QImage(int)>& picture) {
    const QImage first = picture(0);
    ClipEncoder encoder(first.size(), picturesPerSecond);
    for (int number = 0; number < count; ++number) {
        encoder.add(number == 0 ? first : picture(number), number);
    }
    return encoder.finish();
}

} // namespace enteron
