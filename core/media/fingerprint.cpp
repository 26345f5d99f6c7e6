#include "media/fingerprint.h"

#include "media/still_image.h"
#include "study/error.h"
#include "study/interruption.h"

#include <QCryptographicHash>
#include <QDir>

#include <openssl/sha.h>

namespace enteron {
namespace {

constexpr qint64 samples = 64;
constexpr qint64 blockBytes = qint64{64} * 1024;

void open(QFile& file) {
    throwIfInterrupted();
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(QCoreApplication::translate("Fingerprint", "%1 cannot be read: %2.")
                        .arg(file.fileName(), file.errorString()));
    }
}

void addSampledBlocks(QCryptographicHash& hash, QFile& file) {
    hash.addData(QByteArray::number(file.size()) + '\n');
    if (file.size() <= samples * blockBytes) {
        hash.addData(&file);
        return;
    }
    for (qint64 i = 0; i < samples; ++i) {
        file.seek((file.size() - blockBytes) * i / (samples - 1));
        hash.addData(file.read(blockBytes));
    }
}

void addFiles(QCryptographicHash& hash, const QDir& folder, const QStringList& names, bool withNames) {
    const qsizetype stride = std::max<qsizetype>(1, names.size() / (2 * samples));
    for (qsizetype i = 0; i < names.size(); ++i) {
        QFile file(folder.filePath(names[i]));
        hash.addData((withNames ? names[i].toUtf8() : QByteArray()) + '/' + QByteArray::number(file.size()) + '\n');
        if (i % stride == 0 && file.open(QIODevice::ReadOnly)) {
            addSampledBlocks(hash, file);
        }
    }
}

} // namespace

QString fingerprintOf(const QString& path) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFileInfo(path).isDir()) {
        addFiles(hash, path, listImages(path).images, true);
    } else {
        QFile file(path);
        open(file);
        addSampledBlocks(hash, file);
    }
    return hash.result().toHex();
}

QString fingerprintOf(const QStringList& files) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    addFiles(hash, {}, files, false);
    return hash.result().toHex();
}

QString hashOf(const QByteArray& bytes) {
    // Ten times as fast as Qt's, and a model is hashed at every start.
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.constData()), bytes.size(), digest.data());
    return QByteArrayView(digest).toByteArray().toHex();
}

QString contentHashOf(const QString& file) {
    return hashOf(readBytes(file));
}

} // namespace enteron
