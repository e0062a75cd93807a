#pragma once

#include "core/material/Result.h"

#include <QTest>
#include <glm/glm.hpp>

#include <random>

/// Lets QCOMPARE print what differed.
template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}

namespace lacquer {

inline std::string fromHex(const char* digits) {
    return QByteArray::fromHex(digits).toStdString();
}

/// The failure in English, or nothing after a success.
template <typename Value>
std::string failureOf(const Result<Value>& result) {
    return result ? std::string{} : result.failure().message.english();
}

template <int Size, typename Number>
QString describeVector(const glm::vec<Size, Number>& vector) {
    QStringList parts;
    for (int i = 0; i < Size; ++i)
        parts << QString::number(std::round(static_cast<double>(vector[i]) * 100) / 100 + 0.0);
    return parts.join(u' ');
}

/// Cuts a file short at many places and overwrites many of its words, so that the sanitizers can watch a parser.
/// Returns how many of those files it refused.
template <typename Parser>
int countRefusedDamage(const std::string& file, const Parser& accepts) {
    std::mt19937 random{7};
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        const std::size_t place = random() % (file.size() - 4);
        const std::array<std::uint32_t, 4> words{0xFFFFFFFF, 0x7FFFFFFF, 0x80000000,
                                                 static_cast<std::uint32_t>(random() % 300)};
        std::string damaged = file;
        std::memcpy(&damaged[place / 4 * 4], &words[random() % words.size()], 4);
        refused += (accepts(damaged) ? 0 : 1) + (accepts(file.substr(0, place)) ? 0 : 1);
    }
    return refused;
}

}  // namespace lacquer

/// Compares to two decimals with text such as "1 0 -2.5".
#define COMPARE_VECTOR(actual, expected) QCOMPARE(lacquer::describeVector(actual), QStringLiteral(expected))

#define VERIFY_SUCCEEDS(result) QCOMPARE(lacquer::failureOf(result), std::string{})

#define VERIFY_FAILS_WITH(result, words)                                                                               \
    do {                                                                                                               \
        const std::string failure = lacquer::failureOf(result);                                                        \
        QVERIFY2(failure.find(words) != std::string::npos, failure.c_str());                                           \
    } while (false)
