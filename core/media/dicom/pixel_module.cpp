#include "media/dicom/pixel_module.h"

#include "media/limits.h"
#include "media/opencv_view.h"
#include "media/still_image.h"
#include "study/error.h"

#include <QtEndian>

#include <dcmtk/dcmdata/dccodec.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmimgle/dcmimage.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace enteron {
namespace {

constexpr Uint16 pixelGroup = 0x28;

int numberOf(DcmItem& dataset, const DcmTagKey& tag) {
    Uint16 value = 0;
    dataset.findAndGetUint16(tag, value);
    return value;
}

void putSamples(DcmDataset& dataset, const void* samples, std::size_t bytes, int bits) {
    if (bits > 8) {
        dataset.putAndInsertUint16Array(DCM_PixelData, static_cast<const Uint16*>(samples), bytes / 2);
    } else {
        dataset.putAndInsertUint8Array(DCM_PixelData, static_cast<const Uint8*>(samples), bytes);
    }
}

/// DCMTK's own conversion is up to two levels off.
void convertFullRangeYbr(cv::Mat& pixels) {
    const cv::Matx34f toRgb(1, 0, 1.402F, -128 * 1.402F, 1, -0.344136F, -0.714136F, 128 * (0.344136F + 0.714136F), 1,
                            1.772F, 0, -128 * 1.772F);
    cv::transform(pixels, pixels, toRgb);
}

} // namespace

PixelModule::PixelModule(DcmDataset& dataset, const QString& path)
    : m_syntax(dataset.getOriginalXfer()), m_colours(textOf(dataset, DCM_PhotometricInterpretation)),
      m_size(numberOf(dataset, DCM_Columns), numberOf(dataset, DCM_Rows)),
      m_samples(numberOf(dataset, DCM_SamplesPerPixel)), m_bits(numberOf(dataset, DCM_BitsAllocated)) {
    requireSizeWithinLimit(path, m_size);
    const bool hasDecoder =
        isCompressed()
            ? isVideo() || isJpeg2000() || DcmCodecList::canChangeCoding(m_syntax.getXfer(), EXS_LittleEndianExplicit)
            : m_syntax.getStreamCompression() == ESC_none;
    if (!hasDecoder) {
        throw Error(tr("%1 uses a compression that Enteron cannot decode (%2).").arg(path, m_syntax.getXferName()));
    }
    if (m_size.isEmpty() || (m_samples != 1 && m_samples != 3) || (m_bits != 8 && m_bits != 16)) {
        throw Error(tr("%1 has pictures of a kind that Enteron cannot show: %2 samples of %3 bits.")
                        .arg(path, QString::number(m_samples), QString::number(m_bits)));
    }
    for (DcmObject* element = dataset.nextInContainer(nullptr); element != nullptr;
         element = dataset.nextInContainer(element)) {
        if (element->getGTag() == pixelGroup && element->getTag() != DCM_NumberOfFrames) {
            element->loadAllDataIntoMemory();
            dataset.findAndInsertCopyOfElement(element->getTag(), &m_attributes);
        }
    }
}

bool PixelModule::isVideo() const {
    const QString name = m_syntax.getXferName();
    return name.contains("MPEG") || name.contains("HEVC");
}

bool PixelModule::isJpeg2000() const {
    return isCompressed() && QString(m_syntax.getXferName()).contains("JPEG 2000");
}

qint64 PixelModule::frameBytes() const {
    return qint64{m_size.width()} * m_size.height() * (m_colours.endsWith("_422") ? 2 : m_samples) * (m_bits / 8);
}

QImage PixelModule::render(const QByteArray& frame) const {
    // OpenCV's JPEG decoder is several times as fast, but takes for YCbCr what has no marker to say otherwise.
    const bool isPlainJpeg = m_syntax.getJPEGProcess8Bit() == 1 || (m_syntax.getJPEGProcess8Bit() == 2 && m_bits == 8);
    if (isPlainJpeg && (m_colours.startsWith("YBR") || (m_colours == "RGB" && frame.mid(6, 4) == "JFIF"))) {
        return frame.startsWith("\xff\xd8") ? decodeStill(frame) : QImage();
    }
    DcmDataset dataset = [this] {
        const std::scoped_lock lock(m_mutex);
        return m_attributes;
    }();
    if (!fill(dataset, frame)) {
        return {};
    }
    const bool isYbr = m_colours.startsWith("YBR_FULL");
    DicomImage image(&dataset, EXS_LittleEndianExplicit, isYbr ? CIF_KeepYCbCrColorModel : 0);
    if (m_samples == 1 && m_bits > 8 && image.setWindow(0UL) == 0) {
        image.setMinMaxWindow();
    }
    const cv::Mat samples(m_size.height(), m_size.width(), image.isMonochrome() != 0 ? CV_8UC1 : CV_8UC3);
    if (image.getOutputData(samples.data, samples.total() * samples.elemSize(), 8) == 0) {
        return {};
    }
    cv::Mat rgb = samples;
    if (samples.channels() == 1) {
        cv::cvtColor(samples, rgb, cv::COLOR_GRAY2RGB);
    } else if (isYbr) {
        convertFullRangeYbr(rgb);
    }
    return pictureOf(rgb);
}

bool PixelModule::fill(DcmDataset& dataset, const QByteArray& frame) const {
    const auto* bytes = reinterpret_cast<const Uint8*>(frame.constData());
    if (!isCompressed()) {
        QByteArray samples = frame;
        if (m_syntax.isBigEndian() && m_bits > 8) {
            qFromBigEndian<quint16>(bytes, frame.size() / 2, samples.data());
        }
        putSamples(dataset, samples.constData(), samples.size(), m_bits);
        return frame.size() == frameBytes();
    }
    if (isJpeg2000()) {
        cv::Mat samples = decodeSamples(frame, cv::IMREAD_UNCHANGED);
        if (samples.cols != m_size.width() || samples.rows != m_size.height() || samples.channels() != m_samples) {
            return false;
        }
        if (m_samples == 3) {
            cv::cvtColor(samples, samples, cv::COLOR_BGR2RGB);
        }
        samples.convertTo(samples, m_bits > 8 ? CV_16U : CV_8U);
        putSamples(dataset, samples.data, samples.total() * samples.elemSize(), m_bits);
    } else {
        auto fragment = std::make_unique<DcmPixelItem>(DCM_PixelItemTag);
        fragment->putUint8Array(bytes, frame.size());
        auto fragments = std::make_unique<DcmPixelSequence>(DCM_PixelSequenceTag);
        fragments->insert(new DcmPixelItem(DCM_PixelItemTag));
        fragments->insert(fragment.release());
        auto pixels = std::make_unique<DcmPixelData>(DCM_PixelData);
        pixels->putOriginalRepresentation(m_syntax.getXfer(), nullptr, fragments.release());
        dataset.insert(pixels.release());
        if (dataset.chooseRepresentation(EXS_LittleEndianExplicit, nullptr).bad()) {
            return false;
        }
    }
    // The decoders have undone any subsampling, and JPEG 2000's own colour transform.
    if (m_colours.startsWith("YBR")) {
        dataset.putAndInsertString(DCM_PhotometricInterpretation,
                                   m_colours.startsWith("YBR_FULL") ? "YBR_FULL" : "RGB");
    }
    if (isJpeg2000()) {
        dataset.putAndInsertUint16(DCM_PlanarConfiguration, 0);
    }
    return true;
}

} // namespace enteron
