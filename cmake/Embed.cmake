# Writes the FILES as the C table that base/embedded.h declares, to OUTPUT.
set(table "")
foreach(path IN LISTS FILES)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND table "{\"${path}\", (const unsigned char[]){${bytes}0}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/embedded.h\"\nconst EmbeddedFile EMBEDDED_FILES[] = {\n${table}{NULL, NULL}};\n")
