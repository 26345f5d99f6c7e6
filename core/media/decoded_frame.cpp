#include "media/decoded_frame.h"

#include "media/deinterlacing.h"
#include "study/error.h"

#include <QTransform>

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

namespace enteron {
namespace {

/// Stretches and never shrinks, so that no detail is lost.
QSize squarePixelSize(const AVFrame& frame) {
    const AVRational ratio = frame.sample_aspect_ratio;
    const double stretch = ratio.num > 0 && ratio.den > 0 ? std::clamp(av_q2d(ratio), 0.25, 4.0) : 1;
    return stretch >= 1 ? QSize(qRound(frame.width * stretch), frame.height)
                        : QSize(frame.width, qRound(frame.height / stretch));
}

QImage turnedUpright(const QImage& picture, const AVFrame& frame) {
    const AVFrameSideData* side = av_frame_get_side_data(&frame, AV_FRAME_DATA_DISPLAYMATRIX);
    if (side == nullptr || side->size < 9 * sizeof(std::int32_t)) {
        return picture;
    }
    // Rounded to quarter turns and flips, which move pixels without changing them.
    const auto* matrix = reinterpret_cast<const std::int32_t*>(side->data);
    const auto sign = [matrix](int i) { return matrix[i] < 0 ? -1.0 : 1.0; };
    const bool sideways = std::abs(qint64{matrix[1]}) > std::abs(qint64{matrix[0]});
    const QTransform turn =
        sideways ? QTransform(0, sign(1), sign(3), 0, 0, 0) : QTransform(sign(0), 0, 0, sign(4), 0, 0);
    return picture.transformed(turn).convertToFormat(QImage::Format_RGB888);
}

} // namespace

QImage DecodedFrame::picture() const {
    thread_local const ScalerHandle scaler = [] {
        ScalerHandle handle(sws_alloc_context());
        handle->flags = SWS_BICUBIC;
        handle->threads = 1;
        return handle;
    }();
    const QSize size = squarePixelSize(*frame);
    const bool isInterlaced = (frame->flags & AV_FRAME_FLAG_INTERLACED) != 0;
    FrameHandle rgb(av_frame_alloc());
    rgb->format = AV_PIX_FMT_RGB24;
    rgb->width = size.width();
    rgb->height = size.height();
    rgb->colorspace = AVCOL_SPC_RGB;
    rgb->color_range = AVCOL_RANGE_JPEG;
    // Left as they are, or the scaler would map the colours to another gamut.
    rgb->color_primaries = frame->color_primaries;
    rgb->color_trc = frame->color_trc;
    rgb->flags = isInterlaced ? AV_FRAME_FLAG_INTERLACED : 0;
    if (const int status = sws_scale_frame(scaler.get(), rgb.get(), frame.get()); status < 0) {
        throw Error(QCoreApplication::translate("DecodedFrame", "A picture cannot be converted: %1.")
                        .arg(ffmpegMessage(status)));
    }
    if (isInterlaced) {
        // The scaler has kept the fields apart.
        cv::Mat fields(rgb->height, rgb->width, CV_8UC3, rgb->data[0], rgb->linesize[0]);
        removeCombing(fields, (frame->flags & AV_FRAME_FLAG_TOP_FIELD_FIRST) != 0);
    }
    AVFrame* owned = rgb.release();
    const auto release = [](void* pixels) { const FrameHandle freed(static_cast<AVFrame*>(pixels)); };
    const uchar* pixels = owned->data[0];
    return turnedUpright(
        {pixels, owned->width, owned->height, owned->linesize[0], QImage::Format_RGB888, release, owned}, *frame);
}

quint64 hashOfVisiblePixels(const AVFrame& frame) {
    const auto format = static_cast<AVPixelFormat>(frame.format);
    const AVPixFmtDescriptor* description = av_pix_fmt_desc_get(format);
    XXH3_state_t state;
    XXH3_64bits_reset(&state);
    for (int plane = 0; plane < av_pix_fmt_count_planes(format); ++plane) {
        const bool isChroma = plane == 1 || plane == 2;
        const int rows = AV_CEIL_RSHIFT(frame.height, isChroma ? description->log2_chroma_h : 0);
        const int rowBytes = av_image_get_linesize(format, frame.width, plane);
        for (std::ptrdiff_t row = 0; row < rows; ++row) {
            XXH3_64bits_update(&state, frame.data[plane] + row * frame.linesize[plane], rowBytes);
        }
    }
    if ((description->flags & AV_PIX_FMT_FLAG_PAL) != 0) {
        XXH3_64bits_update(&state, frame.data[1], AVPALETTE_SIZE);
    }
    return XXH3_64bits_digest(&state);
}

} // namespace enteron
