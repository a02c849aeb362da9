// A libFuzzer program for whichever parser SANDTABLE_FUZZ names. See ./dev fuzz.

#include "tests/support/fixtures.h"
#include "tests/support/parsers.h"

#include <iostream>

namespace {

sandtable::ParserTrial& trial() {
    static sandtable::ParserTrial chosen;
    return chosen;
}

} // namespace

/// Without that name, it lists them. The last argument is the corpus, which gets the samples.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace sandtable;
    static int ownCount = 1;
    new QCoreApplication(ownCount, *argv); // Qt keeps it, until the process ends.
    // Plugins add fields to records, so they are loaded before any project is read.
    formats();
    const auto found = parserTrials().find(qEnvironmentVariable("SANDTABLE_FUZZ"));
    if (found == parserTrials().end()) {
        for (const auto& [name, setUp] : parserTrials()) {
            std::cout << name.toStdString() << std::endl;
        }
        std::_Exit(qEnvironmentVariableIsSet("SANDTABLE_FUZZ") ? 2 : 0);
    }
    // Qt's warnings about bad data would drown the fuzzer's report.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    trial() = found->second();
    if (const QDir corpus((*argv)[*argc - 1]); corpus.exists()) {
        int number = 0;
        for (const QByteArray& sample : trial().samples) {
            if (!writeFile(corpus.filePath(QString("sample-%1").arg(++number)), sample)) {
                std::cerr << "the corpus cannot be written to\n";
                std::_Exit(1);
            }
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    trial().accepts(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
