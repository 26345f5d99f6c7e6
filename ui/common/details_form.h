#pragma once

#include "study/forms.h"
#include "ui/common/autosave_field.h"
#include "ui/workspace/open_study.h"

#include <QFormLayout>

namespace enteron {

/// Fields for a study's details, each stored as it is typed.
class DetailsForm : public QWidget {
    Q_OBJECT

public:
    explicit DetailsForm(OpenStudy& study);

    void addPatientFields();
    void addExaminationFields();
    void addReportFields();
    void addConclusion();
    void addScoreForms();

private:
    using Read = std::function<QString(const Reading&)>;
    /// Returns false if the text is not valid.
    using Write = std::function<bool(Reading&, const QString&)>;

    void addHeading(const QString& text);
    QLineEdit* addLine(const char* name, const QString& label, const Read& read, const Write& write,
                       const QString& help = {});
    void addText(const char* name, const QString& label, const std::function<QString&(StudyDetails&)>& field);
    void addDate(const char* name, const QString& label, const std::function<QDate&(StudyDetails&)>& field);
    void addParagraph(const char* name, const QString& label, QString StudyDetails::* field, int lines);
    void addClockFields();
    void addAnswerField(const Question& question);
    void addForm(const Form& form);
    /// A line of text that follows the reading.
    void addComputed(const char* name, const std::function<QString(const Reading&)>& text);
    void addRiskField();
    template <typename Edit>
    AutosaveField* bind(Edit* edit, const char* name, const Read& read, const Write& write);

    OpenStudy& m_study;
    QFormLayout* m_layout;
};

/// The form above its buttons, in a scrolling panel for the side of a page.
QWidget* sidePanelOf(DetailsForm* form, QLayout* buttons = nullptr);

} // namespace enteron
