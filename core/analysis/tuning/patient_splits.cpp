#include "analysis/tuning/patient_splits.h"

#include <set>

namespace enteron {
namespace {

struct PatientStudies {
    std::vector<StudyId> studies;
    /// Those that its studies have been given.
    std::set<QString> splits;
    bool hasLesion = false;
};

/// In the order of their first studies. An unidentified study is a patient of its own.
std::vector<PatientStudies> patientsOf(Library& library, const std::map<StudyId, bool>& hasLesion) {
    const std::map<StudyId, QString> known = library.studies().trainingSplits();
    std::vector<WorklistEntry> entries = library.studies().worklist();
    std::ranges::reverse(entries);
    std::map<QString, std::size_t> places;
    std::vector<PatientStudies> patients;
    for (const WorklistEntry& entry : entries) {
        const StudyId id = entry.study.id;
        const QString key = entry.patient.isIdentified() ? entry.patient.key() : QString::number(id);
        if (places.try_emplace(key, patients.size()).second) {
            patients.emplace_back();
        }
        PatientStudies& patient = patients[places[key]];
        if (known.contains(id)) {
            patient.splits.insert(known.at(id));
        }
        if (hasLesion.contains(id)) {
            patient.studies.push_back(id);
            patient.hasLesion |= hasLesion.at(id);
        }
    }
    std::erase_if(patients,
                  [](const PatientStudies& patient) { return patient.studies.empty() || patient.splits.size() > 1; });
    return patients;
}

} // namespace

std::map<StudyId, PatientSplit> splitByPatient(Library& library, const std::map<StudyId, bool>& hasLesion) {
    std::map<StudyId, PatientSplit> result;
    library.database().write([&] {
        std::vector<PatientStudies> patients = patientsOf(library, hasLesion);
        std::ranges::stable_partition(patients, [](const PatientStudies& patient) { return !patient.splits.empty(); });
        std::map<std::pair<bool, QString>, int> dealt;
        for (PatientStudies& patient : patients) {
            if (patient.splits.empty()) {
                const auto fullness = [&](const QString& split) {
                    return dealt[{patient.hasLesion, split}] * (split == "train" ? 1 : 3);
                };
                patient.splits.insert(std::ranges::min(QStringList{"train", "test", "val"}, {}, fullness));
            }
            const QString& split = *patient.splits.begin();
            ++dealt[{patient.hasLesion, split}];
            for (const StudyId study : patient.studies) {
                library.studies().setTrainingSplit(study, split);
                result[study] = {QString::number(patient.studies.front()), split};
            }
        }
    });
    return result;
}

} // namespace enteron
