#include "media/dicom/dicom_file.h"

#include "media/dicom/pixel_module.h"
#include "media/limits.h"
#include "study/error.h"
#include "study/interruption.h"

#include <QBuffer>
#include <QFileInfo>
#include <QTimeZone>
#include <QtEndian>

#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcistrmb.h>
#include <dcmtk/dcmdata/dcistrmf.h>

namespace enteron {
namespace {

constexpr int preambleBytes = 128;
constexpr int itemHeaderBytes = 8;
/// Capsules take 2 to 6 pictures a second. Anything much faster is the rate at which a video plays.
constexpr double shortestCaptureInterval = 0.1;

QDateTime acquisitionTime(DcmItem& dataset) {
    for (const QString& text : {textOf(dataset, DCM_AcquisitionDateTime),
                                textOf(dataset, DCM_AcquisitionDate) + textOf(dataset, DCM_AcquisitionTime)}) {
        const QDate date = QDate::fromString(text.left(8), "yyyyMMdd");
        const QTime time = QTime::fromString(text.mid(8, 6), "HHmmss");
        if (date.isValid() && time.isValid()) {
            const double fraction = text.mid(14).section(u'+', 0, 0).section(u'-', 0, 0).toDouble();
            return QDateTime(date, time, QTimeZone::UTC).addMSecs(qRound(1000 * fraction));
        }
    }
    return {};
}

std::vector<double> captureTimes(DcmItem& dataset, int frames) {
    std::vector<double> seconds{0};
    const char* vector = nullptr;
    dataset.findAndGetString(DCM_FrameTimeVector, vector);
    const QByteArrayList intervals = QByteArray(vector).split('\\');
    const double even = textOf(dataset, DCM_FrameTime).toDouble();
    for (int frame = 1; frame < frames; ++frame) {
        const double interval = intervals.size() == frames ? intervals[frame].toDouble() : even;
        seconds.push_back(seconds.back() + interval / 1000);
    }
    const bool isCapture = frames > 1 && std::isfinite(seconds.back()) && std::ranges::is_sorted(seconds) &&
                           seconds.back() / (frames - 1) >= shortestCaptureInterval;
    return isCapture ? seconds : std::vector<double>();
}

} // namespace

bool isDicom(const QByteArray& start) {
    // Without the preamble, a data set begins with an attribute of group 8.
    return start.mid(preambleBytes, 4) == "DICM" ||
           (start.size() > preambleBytes && start.startsWith(QByteArrayView("\x08\x00", 2)) && start[3] == '\0');
}

bool isDicomFile(const QString& path) {
    throwIfInterrupted();
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && isDicom(file.read(preambleBytes + 4));
}

bool isDicomDirectory(const QString& path) {
    return QFileInfo(path).baseName().compare("DICOMDIR", Qt::CaseInsensitive) == 0 && isDicomFile(path);
}

DicomFile::DicomFile(QString path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {
    throwIfInterrupted();
    startDicomToolkit();
    const std::unique_ptr<QIODevice> file = open();
    if (m_bytes.isEmpty()) {
        DcmInputFileStream stream(QFile::encodeName(m_path).constData());
        readHeader(stream);
    } else {
        DcmInputBufferStream stream;
        stream.setBuffer(m_bytes.constData(), m_bytes.size());
        stream.setEos();
        readHeader(stream);
    }
    // DCMTK stops after the attribute's tag and length. Its reading of the rest would refuse a file that is cut short.
    file->seek(m_pixelOffset - (m_pixels->syntax().isExplicitVR() ? 12 : 8));
    if (file->read(4) != QByteArray::fromHex(m_pixels->syntax().isBigEndian() ? "7fe00010" : "e07f1000")) {
        throw Error(tr("%1 is cut short or damaged: its pixel data is missing.").arg(m_path));
    }
    if (m_pixels->isCompressed()) {
        findPieces(*file);
        groupPiecesIntoFrames(*file);
    } else {
        m_frameCount = static_cast<int>(
            std::min<qint64>(m_header.statedFrames, (file->size() - m_pixelOffset) / m_pixels->frameBytes()));
    }
    m_isCutShort |= !m_header.isVideo && m_frameCount < m_header.statedFrames;
    if (m_header.isVideo ? m_pieces.empty() : m_frameCount == 0) {
        throw Error(tr("%1 is cut short or damaged: it holds no whole picture.").arg(m_path));
    }
}

std::unique_ptr<QIODevice> DicomFile::open() const {
    std::unique_ptr<QIODevice> device = std::make_unique<QFile>(m_path);
    if (!m_bytes.isEmpty()) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(m_bytes);
        device = std::move(buffer);
    }
    if (!device->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error(tr("%1 cannot be read: %2.").arg(m_path, device->errorString()));
    }
    return device;
}

void DicomFile::readHeader(DcmInputStream& stream) {
    DcmFileFormat format;
    format.transferInit();
    const OFCondition status = format.readUntilTag(stream, EXS_Unknown, EGL_noChange, DCM_MaxReadLength, DCM_PixelData);
    format.transferEnd();
    m_pixelOffset = stream.tell();
    DcmDataset& dataset = *format.getDataset();
    if (status.bad()) {
        throw Error(tr("%1 is a DICOM file that cannot be read: %2.").arg(m_path, messageOf(status)));
    }
    if (!dataset.tagExistsWithValue(DCM_Rows)) {
        throw Error(tr("%1 is a DICOM file with no picture in it.").arg(m_path));
    }
    if (const QString modality = textOf(dataset, DCM_Modality); !mayBeEndoscopy(modality)) {
        throw Error(tr("%1 is not endoscopy: its modality is %2.").arg(m_path, modality));
    }
    m_pixels = std::make_shared<PixelModule>(dataset, m_path);
    const qint64 frames = std::max(1LL, textOf(dataset, DCM_NumberOfFrames).toLongLong());
    requireLengthWithinLimit(m_path, frames);
    m_header = {.identity = identityOf(dataset),
                .seriesUid = textOf(dataset, DCM_SeriesInstanceUID),
                .instanceUid = textOf(dataset, DCM_SOPInstanceUID),
                .seriesNumber = textOf(dataset, DCM_SeriesNumber).toInt(),
                .instanceNumber = textOf(dataset, DCM_InstanceNumber).toInt(),
                .acquiredAt = acquisitionTime(dataset),
                .seconds = captureTimes(dataset, static_cast<int>(frames)),
                .statedFrames = static_cast<int>(frames),
                .isVideo = m_pixels->isVideo()};
}

void DicomFile::findPieces(QIODevice& file) {
    const qint64 size = file.size();
    // The first item is the table of offsets, which may be empty.
    for (qint64 at = m_pixelOffset; file.seek(at) && m_pieces.size() < 8 * std::size_t{mostFrames};) {
        const QByteArray item = file.read(itemHeaderBytes);
        if (item.size() < itemHeaderBytes || !item.startsWith(QByteArray::fromHex("feff00e0"))) {
            m_isCutShort = !item.startsWith(QByteArray::fromHex("feffdde0"));
            return;
        }
        const Piece piece{at + itemHeaderBytes, qFromLittleEndian<quint32>(item.constData() + 4)};
        m_isCutShort = piece.offset + piece.size > size;
        if (at > m_pixelOffset && (m_header.isVideo || !m_isCutShort)) {
            m_pieces.push_back({piece.offset, std::min(piece.size, size - piece.offset)});
        }
        at = piece.offset + piece.size;
    }
}

void DicomFile::groupPiecesIntoFrames(QIODevice& file) {
    const bool oneEach = (!m_isCutShort && std::ssize(m_pieces) == m_header.statedFrames) ||
                         m_pixels->syntax().getXfer() == EXS_RLELossless;
    const auto beginsPicture = [&file](const Piece& piece) {
        file.seek(piece.offset);
        const QByteArray start = file.read(8);
        return start.startsWith("\xff\xd8\xff") || start.startsWith("\xff\x4f\xff\x51") || start.endsWith("jP  ");
    };
    for (std::size_t i = 0; i < m_pieces.size() && !m_header.isVideo; ++i) {
        if (i == 0 || oneEach || (m_header.statedFrames > 1 && beginsPicture(m_pieces[i]))) {
            m_frameStarts.push_back(i);
        }
    }
    m_frameCount = std::min(m_header.statedFrames, static_cast<int>(m_frameStarts.size()));
    m_frameStarts.push_back(m_pieces.size());
}

QImage DicomFile::frame(int number) const {
    const std::unique_ptr<QIODevice> file = open();
    QByteArray bytes;
    if (m_pixels->isCompressed()) {
        for (std::size_t i = m_frameStarts.at(number); i < m_frameStarts.at(number + 1); ++i) {
            file->seek(m_pieces[i].offset);
            bytes += file->read(m_pieces[i].size);
        }
    } else {
        file->seek(m_pixelOffset + number * m_pixels->frameBytes());
        bytes = file->read(m_pixels->frameBytes());
    }
    QImage picture = m_pixels->render(bytes);
    if (picture.isNull()) {
        throw Error(tr("Frame %1 of %2 is damaged.").arg(QString::number(number), m_path));
    }
    return picture;
}

} // namespace enteron
