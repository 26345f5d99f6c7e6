#pragma once

#include "exchange/dicom/pacs.h"

#include <dcmtk/dcmtls/tlslayer.h>

namespace enteron {

/// The connection to a PACS, plain or through TLS, which a stop request breaks off at once. With TLS the archive's
/// certificate must be trusted, and must be for its host.
class Transport : public DcmTLSTransportLayer {
    Q_DECLARE_TR_FUNCTIONS(Transport)

public:
    Transport(const PacsSettings& settings, std::stop_token stop);
    ~Transport() override;
    Q_DISABLE_COPY_MOVE(Transport)

    DcmTransportConnection* createConnection(DcmNativeSocketType socket, OFBool useSecureLayer) override;
    void hangUp() const;

private:
    void secure(const PacsSettings& settings);

    bool m_isSecure;
    std::stop_token m_stop;
    /// A copy of DCMTK's, which it may close at any time.
    int m_socket = -1;
    std::optional<std::stop_callback<std::function<void()>>> m_onStop;
};

} // namespace enteron
