#pragma once

#include "ui/workspace/open_study.h"

namespace enteron {

/// Knows which images and which polyp of a colonoscopy are selected, and turns what the clinician does into edits.
class Triage : public QObject {
    Q_OBJECT

public:
    struct QueueEntry {
        Polyp polyp;
        PolypAssessment assessment;
        Attention attention = Attention::None;
    };

    explicit Triage(OpenStudy& study);

    [[nodiscard]] OpenStudy& study() const { return m_study; }
    /// The image that is shown, and the polyp whose form is. Either may be null.
    [[nodiscard]] const PolypImage* image() const { return m_study.reading().image(m_imageId); }
    [[nodiscard]] const Polyp* polyp() const { return m_study.reading().polyp(m_polypId); }
    [[nodiscard]] const QStringList& selectedImages() const { return m_selected; }
    /// Most in need of attention first.
    [[nodiscard]] std::vector<QueueEntry> queue() const;

    /// Shows the image and its polyp. Grouping acts on `selected`, or on that image if none is given.
    void selectImage(const QString& id, const QStringList& selected = {});
    void selectPolyp(const QString& id);
    void stepImage(int images, bool extend);
    void stepPolyp(int places);
    /// The first other polyp of the queue that needs anything.
    void goToNextInNeed();

    void groupAsNew() { group(newId()); }
    void groupInto(int number);
    /// An empty id takes the selected images out of their polyps.
    void group(const QString& polypId);
    /// A box on an image that is in no polyp makes one.
    void setBox(const std::optional<QRectF>& box);
    void setImageField(PolypField field, const QString& code);
    void cycleImageField(PolypField field);
    void toggleLeftOut();
    /// Lists the shown picture again, for a second polyp in it.
    void addSecondPolyp();
    void removeImages();
    void removePolyp();
    void setPolypField(PolypField field, const QString& value);

Q_SIGNALS:
    /// While the old polyp is still selected.
    void selectionAboutToChange();
    /// The selection, the reading or the scores.
    void changed();
    void refused(const QString& reason);

private:
    void followReading();
    void changeImages(const QStringList& ids, const std::function<void(PolypImage&)>& change);

    OpenStudy& m_study;
    QString m_imageId;
    QString m_polypId;
    QStringList m_selected;
};

} // namespace enteron
