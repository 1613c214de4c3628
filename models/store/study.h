#pragma once

#include "store/database.h"

namespace undertone {

inline const QString studySuffix = QStringLiteral(".undertone");

/// A connection to a file that has been checked to be a study, and migrated if it was older.
class Study : public Database
{
public:
    explicit Study(const QString& path);
};

/// Makes a study with nothing in it. Never overwrites a file.
void createStudyFile(const QString& path);

QString setting(Database& db, const QString& name);
void putSetting(Database& db, const QString& name, const QString& value);

QString newUuid();

} // namespace undertone
