#include "exchange/dicom/association.h"

#include "exchange/dicom/transport.h"
#include "media/fingerprint.h"
#include "study/error.h"

#include <dcmtk/dcmnet/dcmtrans.h>

namespace enteron {
namespace {

constexpr std::array pictureClasses{
    UID_VLEndoscopicImageStorage,     UID_VideoEndoscopicImageStorage,
    UID_SecondaryCaptureImageStorage, UID_MultiframeTrueColorSecondaryCaptureImageStorage,
    UID_VLPhotographicImageStorage,   UID_VideoPhotographicImageStorage};
/// Each is proposed alone, so that the archive can send every object as it holds it. At most 128 pairs fit.
constexpr std::array compressions{EXS_JPEGProcess1,
                                  EXS_JPEGProcess2_4,
                                  EXS_JPEGProcess14,
                                  EXS_JPEGProcess14SV1,
                                  EXS_JPEGLSLossless,
                                  EXS_JPEGLSLossy,
                                  EXS_JPEG2000LosslessOnly,
                                  EXS_JPEG2000,
                                  EXS_RLELossless,
                                  EXS_MPEG2MainProfileAtMainLevel,
                                  EXS_MPEG2MainProfileAtHighLevel,
                                  EXS_MPEG4HighProfileLevel4_1,
                                  EXS_MPEG4BDcompatibleHighProfileLevel4_1,
                                  EXS_MPEG4HighProfileLevel4_2_For2DVideo,
                                  EXS_HEVCMainProfileLevel5_1,
                                  EXS_HEVCMain10ProfileLevel5_1};

OFList<OFString> syntaxes(std::initializer_list<E_TransferSyntax> list) {
    OFList<OFString> uids;
    for (const E_TransferSyntax syntax : list) {
        uids.push_back(DcmXfer(syntax).getXferID());
    }
    return uids;
}

} // namespace

Association::Association(const PacsSettings& settings, Service service, const std::stop_token& stop)
    : m_settings(settings), m_stop(stop), m_transport(std::make_unique<Transport>(settings, stop)) {
    setPeerHostName(qUtf8Printable(settings.host));
    setPeerPort(settings.port);
    setPeerAETitle(qUtf8Printable(settings.archiveTitle));
    setAETitle(qUtf8Printable(settings.ownTitle));
    setConnectionTimeout(std::min(settings.timeoutSeconds, 5));
    setACSETimeout(settings.timeoutSeconds);
    setDIMSETimeout(settings.timeoutSeconds);
    setDIMSEBlockingMode(DIMSE_NONBLOCKING);
    dcmSocketReceiveTimeout.set(settings.timeoutSeconds);
    dcmSocketSendTimeout.set(settings.timeoutSeconds);
    setMaxReceivePDULength(ASC_MAXIMUMPDUSIZE);
    setStorageMode(DCMSCU_STORAGE_BIT_PRESERVING);
    propose(service);
    check(initNetwork());
    check(useSecureConnection(m_transport.get()));
    if (const OFCondition status = negotiateAssociation(); status.bad()) {
        freeNetwork();
        check(status);
    }
}

Association::~Association() {
    if (isConnected() && std::uncaught_exceptions() == 0) {
        DcmSCU::releaseAssociation();
    }
    m_transport->hangUp();
    freeNetwork();
}

void Association::propose(Service service) {
    const OFList<OFString> plain = syntaxes({EXS_LittleEndianExplicit, EXS_LittleEndianImplicit});
    addPresentationContext(UID_VerificationSOPClass, plain);
    if (service == Service::Store) {
        addPresentationContext(UID_EncapsulatedPDFStorage, plain);
        addPresentationContext(UID_VLEndoscopicImageStorage, plain);
    } else if (service != Service::Echo) {
        addPresentationContext(UID_FINDStudyRootQueryRetrieveInformationModel, plain);
    }
    if (service != Service::Retrieve) {
        return;
    }
    addPresentationContext(UID_GETStudyRootQueryRetrieveInformationModel, plain);
    for (const char* sopClass :
         {UID_EncapsulatedPDFStorage, UID_UltrasoundImageStorage, UID_UltrasoundMultiframeImageStorage}) {
        addPresentationContext(sopClass, plain, ASC_SC_ROLE_SCP);
    }
    for (const char* sopClass : pictureClasses) {
        addPresentationContext(sopClass, plain, ASC_SC_ROLE_SCP);
        for (const E_TransferSyntax compression : compressions) {
            addPresentationContext(sopClass, syntaxes({compression}), ASC_SC_ROLE_SCP);
        }
    }
}

void Association::check(const OFCondition& condition) const {
    if (m_stop.stop_requested()) {
        throw Error(tr("The exchange with the PACS was cancelled."));
    }
    if (condition.good()) {
        return;
    }
    QString cause = messageOf(condition);
    if (condition == DUL_ASSOCIATIONREJECTED) {
        cause = tr("it refused the connection. Check both AE titles, and that it knows this computer");
    } else if (condition.module() == OFM_dcmnet && condition.code() == DULC_TCPINITERROR) {
        cause = tr("it cannot be reached. Check the host, the port and the network");
    } else if (condition == DUL_READTIMEOUT || condition == DIMSE_NODATAAVAILABLE) {
        cause = tr("it gave no answer within %1 seconds").arg(m_settings.timeoutSeconds);
    }
    throw Error(
        tr("The PACS at %1:%2 cannot be used: %3.").arg(m_settings.host, QString::number(m_settings.port), cause));
}

void Association::checkStatus(Uint16 status) const {
    if (status != STATUS_Success) {
        throw Error(
            tr("The PACS at %1 did not carry out the request (DICOM status %2). It may not allow %3 to make it.")
                .arg(m_settings.host, QString::number(status, 16).toUpper(), m_settings.ownTitle));
    }
}

T_ASC_PresentationContextID Association::contextFor(const char* sopClass, const QString& service) {
    const T_ASC_PresentationContextID context =
        findAnyPresentationContextID(sopClass, UID_LittleEndianExplicitTransferSyntax);
    if (context == 0) {
        throw Error(tr("The PACS at %1 does not offer %2.").arg(m_settings.host, service));
    }
    return context;
}

void Association::echo() {
    check(sendECHORequest(contextFor(UID_VerificationSOPClass, "C-ECHO")));
}

void Association::find(DcmDataset keys, const std::function<bool(DcmDataset&)>& receive) {
    m_receive = receive;
    check(sendFINDRequest(contextFor(UID_FINDStudyRootQueryRetrieveInformationModel, "C-FIND"), &keys, nullptr));
    checkStatus(m_receive ? m_findStatus : STATUS_Success);
}

OFCondition Association::handleFINDResponse(T_ASC_PresentationContextID context, QRResponse* response, OFBool& goesOn) {
    m_findStatus = response->m_status;
    goesOn = DICOM_PENDING_STATUS(m_findStatus);
    if (goesOn && m_receive && response->m_dataset != nullptr && !m_receive(*response->m_dataset)) {
        m_receive = {};
        return sendCANCELRequest(context);
    }
    return EC_Normal;
}

void Association::get(DcmDataset keys, const QString& folder, const Pacs::Progress& report) {
    m_folder = folder;
    m_report = report;
    OFList<RetrieveResponse*> responses;
    const OFCondition condition =
        sendCGETRequest(contextFor(UID_GETStudyRootQueryRetrieveInformationModel, "C-GET"), &keys, &responses);
    const Uint16 status = responses.empty() ? STATUS_GET_Failed_UnableToProcess : responses.back()->m_status;
    qDeleteAll(responses);
    check(condition);
    checkStatus(status);
}

OFCondition Association::handleSTORERequestFile(T_ASC_PresentationContextID* context, const OFString& /*file*/,
                                                T_DIMSE_C_StoreRQ* request) {
    // Not DCMTK's name for it, which is whatever text the archive sent.
    const QString file = m_folder + u'/' + hashOf(request->AffectedSOPInstanceUID).left(24) + ".dcm";
    m_report(++m_received);
    return DcmSCU::handleSTORERequestFile(context, QFile::encodeName(file).constData(), request);
}

void Association::store(const QString& file) {
    DcmFileFormat object;
    check(object.loadFile(QFile::encodeName(file).constData()));
    const QByteArray sopClass = textOf(*object.getDataset(), DCM_SOPClassUID).toLatin1();
    Uint16 status = 0;
    check(sendSTORERequest(contextFor(sopClass.constData(), dcmFindNameOfUID(sopClass.constData(), "")), "",
                           object.getDataset(), status));
    // A warning says that it was stored, with changes of the archive's own.
    checkStatus(DICOM_WARNING_STATUS(status) ? STATUS_Success : status);
}

} // namespace enteron
