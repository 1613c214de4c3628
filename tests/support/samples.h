#pragma once

#include "support/scratch.h"

namespace undertone {

// Made-up records in the shapes of the public files.

QJsonObject applicationItem(int id, const QString& language, const QString& scenario,
                            const QString& key = "Listen first");
QJsonObject understandingItem(int id, const QString& category, const QString& scenario);

/// A conversation with these emotions after each turn of the person.
QJsonObject sageResult(const QString& id, const QString& task, const QList<int>& emotions,
                       const QString& reply = "I hear you.");

/// Writes twelve application items in each of two languages, twelve understanding items, and two
/// scripted respondents' conversations with two personas. Returns their folder.
QString writeSampleData(const Scratch& scratch);

} // namespace undertone
