#include "exchange/dicom/transport.h"

#include "media/dicom/toolkit.h"
#include "study/error.h"

#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace enteron {

Transport::Transport(const PacsSettings& settings, std::stop_token stop)
    : DcmTLSTransportLayer(NET_REQUESTOR, nullptr, OFFalse), m_isSecure(settings.tls), m_stop(std::move(stop)) {
    if (m_isSecure) {
        secure(settings);
    }
}

Transport::~Transport() {
    m_onStop.reset();
    if (m_socket >= 0) {
        close(m_socket);
    }
}

void Transport::secure(const PacsSettings& settings) {
    const auto use = [](const QString& file, const OFCondition& status) {
        if (status.bad()) {
            throw Error(tr("%1 cannot be used for TLS: %2.").arg(file, messageOf(status)));
        }
    };
    use("BCP 195", setTLSProfile(TSP_Profile_BCP_195_RFC_8996));
    use("BCP 195", activateCipherSuites());
    setCertificateVerification(DCV_requireCertificate);
    const QString trusted =
        settings.trustedCertificates.isEmpty() ? "/etc/ssl/certs/ca-certificates.crt" : settings.trustedCertificates;
    use(trusted, addTrustedCertificateFile(QFile::encodeName(trusted).constData(), DCF_Filetype_PEM));
    if (!settings.ownCertificate.isEmpty()) {
        const QString& key = settings.ownKey.isEmpty() ? settings.ownCertificate : settings.ownKey;
        setPrivateKeyPasswd("");
        use(key, setPrivateKeyFile(QFile::encodeName(key).constData(), DCF_Filetype_PEM));
        use(settings.ownCertificate, setCertificateFile(QFile::encodeName(settings.ownCertificate).constData(),
                                                        DCF_Filetype_PEM, TSP_Profile_BCP_195_RFC_8996));
    }
    // DCMTK alone would take any host's certificate from a trusted authority.
    X509_VERIFY_PARAM* checks = SSL_CTX_get0_param(getNativeHandle());
    const QByteArray host = settings.host.toUtf8();
    if (X509_VERIFY_PARAM_set1_ip_asc(checks, host.constData()) != 1) {
        X509_VERIFY_PARAM_set1_host(checks, host.constData(), host.size());
    }
}

DcmTransportConnection* Transport::createConnection(DcmNativeSocketType socket, OFBool /*useSecureLayer*/) {
    // Or each of a capsule's small objects would wait 40 ms for its acknowledgement.
    const int immediately = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &immediately, sizeof immediately);
    m_socket = dup(socket);
    m_onStop.emplace(m_stop, [this] { hangUp(); });
    return DcmTLSTransportLayer::createConnection(socket, m_isSecure);
}

void Transport::hangUp() const {
    shutdown(m_socket, SHUT_RDWR);
}

} // namespace enteron
