# Writes a C++ function that returns the files below a folder.
# usage: cmake -DFUNCTION=name -DFOLDER=dir -DOUTPUT=file.cpp -P Embed.cmake
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
set(rows "")
foreach(path IN LISTS paths)
  file(READ "${FOLDER}/${path}" text)
  # Measuring the text in C++ would pass the limits on constant expressions.
  string(LENGTH "${text}" size)
  string(APPEND rows "{\"${path}\", {R\"embedded(${text})embedded\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/EmbeddedFile.h\"
namespace hipify {
llvm::ArrayRef<EmbeddedFile> ${FUNCTION}() {
static constexpr EmbeddedFile Files[] = {
${rows}};
return Files;
}
}
")
