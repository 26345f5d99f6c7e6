#include "ui/polyps/triage.h"

namespace enteron {

Triage::Triage(OpenStudy& study) : m_study(study) {
    connect(&study, &OpenStudy::readingChanged, this, &Triage::followReading);
    connect(&study, &OpenStudy::polypScoresChanged, this, &Triage::changed);
    if (const std::vector<QueueEntry> entries = queue(); !entries.empty()) {
        selectPolyp(entries.front().polyp.id);
    }
    followReading();
}

void Triage::followReading() {
    const std::vector<PolypImage>& images = m_study.reading().images;
    if (image() != nullptr) {
        selectImage(m_imageId, m_selected);
    } else if (polyp() != nullptr) {
        selectPolyp(m_polypId);
    } else {
        selectImage(images.empty() ? QString() : images.front().id);
    }
}

std::vector<Triage::QueueEntry> Triage::queue() const {
    const Reading& reading = m_study.reading();
    std::vector<QueueEntry> entries;
    for (const Polyp& one : reading.polyps) {
        const PolypAssessment assessment = m_study.polypScores().assess(reading, one);
        entries.push_back({one, assessment, attentionOf(one, assessment, reading.details.highRisk)});
    }
    std::ranges::stable_sort(entries, {}, &QueueEntry::attention);
    return entries;
}

void Triage::selectImage(const QString& id, const QStringList& selected) {
    const PolypImage* next = m_study.reading().image(id);
    const QString polypId = next != nullptr ? next->polypId : QString();
    if (polypId != m_polypId) {
        Q_EMIT selectionAboutToChange();
    }
    m_selected = selected.isEmpty() ? QStringList{id} : selected;
    m_imageId = id;
    m_polypId = polypId;
    Q_EMIT changed();
}

void Triage::selectPolyp(const QString& id) {
    if (const std::vector<PolypImage> images = m_study.reading().imagesOf(id); !images.empty()) {
        selectImage(images.front().id);
        return;
    }
    Q_EMIT selectionAboutToChange();
    m_polypId = id;
    m_imageId.clear();
    m_selected.clear();
    Q_EMIT changed();
}

void Triage::stepImage(int images, bool extend) {
    const std::vector<PolypImage>& all = m_study.reading().images;
    if (!all.empty()) {
        const std::ptrdiff_t next = image() != nullptr ? image() - all.data() + images : 0;
        const QString id = all[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(all) - 1)].id;
        selectImage(id, extend ? m_selected + QStringList{id} : QStringList());
    }
}

void Triage::stepPolyp(int places) {
    if (const std::vector<QueueEntry> entries = queue(); !entries.empty()) {
        const auto current =
            std::ranges::find(entries, m_polypId, [](const QueueEntry& entry) { return entry.polyp.id; });
        const std::ptrdiff_t next = current != entries.end() ? current - entries.begin() + places : 0;
        selectPolyp(entries[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(entries) - 1)].polyp.id);
    }
}

void Triage::goToNextInNeed() {
    // Round the queue, so that two polyps that stay in need cannot hide a third.
    std::vector<QueueEntry> entries = queue();
    const auto current = std::ranges::find(entries, m_polypId, [](const QueueEntry& entry) { return entry.polyp.id; });
    std::ranges::rotate(entries, current);
    const auto next = std::ranges::find_if(entries, [this](const QueueEntry& entry) {
        return entry.polyp.id != m_polypId && entry.attention != Attention::None;
    });
    if (next != entries.end()) {
        selectPolyp(next->polyp.id);
    } else {
        Q_EMIT refused(tr("No other polyp needs attention."));
    }
}

void Triage::group(const QString& polypId) {
    m_study.edit([images = m_selected, polypId](Reading& reading) { reading.group(images, polypId); });
}

void Triage::groupInto(int number) {
    m_study.edit([images = m_selected, number](Reading& reading) {
        const auto target = std::ranges::find(reading.polyps, number, &Polyp::number);
        reading.group(images, target != reading.polyps.end() ? QString(target->id) : newId());
    });
}

void Triage::changeImages(const QStringList& ids, const std::function<void(PolypImage&)>& change) {
    m_study.edit([ids, change](Reading& reading) {
        for (PolypImage& one : reading.images) {
            if (ids.contains(one.id)) {
                change(one);
            }
        }
    });
}

void Triage::setBox(const std::optional<QRectF>& box) {
    m_study.edit([id = m_imageId, box](Reading& reading) {
        if (PolypImage* one = reading.image(id)) {
            one->box = box;
            if (box && one->polypId.isEmpty()) {
                reading.group({id}, newId());
            }
        }
    });
}

void Triage::setImageField(PolypField field, const QString& code) {
    changeImages(m_selected,
                 [field, code](PolypImage& one) { (field == PolypField::Mode ? one.mode : one.focus) = code; });
}

void Triage::cycleImageField(PolypField field) {
    if (const PolypImage* shown = image()) {
        const QStringList codes = codesOf(field);
        setImageField(field, codes.value(codes.indexOf(field == PolypField::Mode ? shown->mode : shown->focus) + 1));
    }
}

void Triage::toggleLeftOut() {
    if (const PolypImage* shown = image()) {
        changeImages(m_selected, [leftOut = !shown->leftOut](PolypImage& one) { one.leftOut = leftOut; });
    }
}

void Triage::addSecondPolyp() {
    if (const PolypImage* shown = image()) {
        const PolypImage again{.id = newId(), .still = shown->still, .mode = shown->mode, .focus = shown->focus};
        m_study.edit([again](Reading& reading) { reading.images.push_back(again); });
        selectImage(again.id);
    }
}

void Triage::removeImages() {
    m_study.edit([ids = m_selected](Reading& reading) {
        reading.group(ids, {});
        std::erase_if(reading.images, [&](const PolypImage& one) { return ids.contains(one.id); });
    });
}

void Triage::removePolyp() {
    Q_EMIT selectionAboutToChange();
    m_study.edit([id = m_polypId](Reading& reading) { reading.removePolyp(id); });
}

void Triage::setPolypField(PolypField field, const QString& value) {
    const bool voteIsVisible = polyp() == nullptr || !m_study.polypScores().alwaysHid(*polyp());
    m_study.edit([id = m_polypId, field, value, voteIsVisible](Reading& reading) {
        if (Polyp* one = reading.polyp(id)) {
            one->set(field, value, voteIsVisible);
        }
    });
}

} // namespace enteron
