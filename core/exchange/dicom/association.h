#pragma once

#include "exchange/dicom/pacs.h"
#include "media/dicom/toolkit.h"

#include <dcmtk/dcmnet/scu.h>

namespace enteron {

class Transport;

/// One conversation with a PACS. Every failure throws, in words for the user.
class Association : private DcmSCU {
    Q_DECLARE_TR_FUNCTIONS(Association)

public:
    enum class Service : std::uint8_t { Echo, Query, Retrieve, Store };

    Association(const PacsSettings& settings, Service service, const std::stop_token& stop);
    ~Association() override;
    Q_DISABLE_COPY_MOVE(Association)

    void echo();
    /// Goes on while `receive` returns true.
    void find(DcmDataset keys, const std::function<bool(DcmDataset&)>& receive);
    void get(DcmDataset keys, const QString& folder, const Pacs::Progress& report);
    void store(const QString& file);

private:
    void propose(Service service);
    T_ASC_PresentationContextID contextFor(const char* sopClass, const QString& service);
    void check(const OFCondition& condition) const;
    void checkStatus(Uint16 status) const;

    OFCondition handleFINDResponse(T_ASC_PresentationContextID context, QRResponse* response, OFBool& goesOn) override;
    OFCondition handleSTORERequestFile(T_ASC_PresentationContextID* context, const OFString& file,
                                       T_DIMSE_C_StoreRQ* request) override;

    PacsSettings m_settings;
    std::stop_token m_stop;
    std::unique_ptr<Transport> m_transport;
    std::function<bool(DcmDataset&)> m_receive;
    Uint16 m_findStatus = 0;
    QString m_folder;
    Pacs::Progress m_report;
    int m_received = 0;
};

} // namespace enteron
