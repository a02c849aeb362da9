#include "model/formats/child_reader.h"
#include "plugins/models/file_reader.h"

int main(int argc, char* argv[]) {
    return sandtable::serveModel(argc, argv, sandtable::models::readInProcess);
}
