#pragma once

#include "ui/scenecontents.h"

#include <QRegularExpression>

namespace undertone {

/// Puts "Person 1", "Person 2" and so on for the names of raters, judges and participants.
class Masks
{
public:
    Masks(Database& db, const Catalogue& catalogue);

    /// Wherever a name stands as a word of its own.
    QString covered(QString text) const;
    /// In all that a scene says about the data. The items' and conversations' own words stay.
    void cover(SceneContents& scene) const;

private:
    void cover(Score& score) const;

    QHash<QString, QString> m_masks;
    QRegularExpression m_names;
};

} // namespace undertone
