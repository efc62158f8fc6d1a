# Runs after each port by PROGRAM into the folder MIRROR. MIRROR.flags gets the options
# that the compiler needs for it.
#
# A build tool does not know that the port writes headers, so it would miss their
# change until the next build. MIRROR.sums changes with them, and only then.
cmake_policy(VERSION 3.21...3.25)

execute_process(COMMAND "${PROGRAM}" --translate-flags
  OUTPUT_VARIABLE flags COMMAND_ERROR_IS_FATAL ANY)
# A port finds these headers in place of some of HIP's.
execute_process(COMMAND "${PROGRAM}" --print-include-dir
  OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "([\\\"])" "\\\\\\1" folder "${folder}")
string(APPEND flags "\"-I${folder}/hipify_half/host\"\n")
file(WRITE "${MIRROR}.flags" "${flags}")

string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${MIRROR}")
file(GLOB_RECURSE paths RELATIVE "${MIRROR}" "${pattern}/*")
set(sums "${flags}")
list(REMOVE_ITEM paths hipify_half/record)
foreach(path IN LISTS paths)
  string(REGEX REPLACE "\\.hip$" ".cu" renamed "${path}")
  if(path MATCHES "^hipify_half/" OR EXISTS "/${path}" OR EXISTS "/${renamed}")
    file(MD5 "${MIRROR}/${path}" sum)
    string(APPEND sums "${sum}\n")
  else()
    # Its source is gone, and it must not hide another header of that name.
    file(REMOVE "${MIRROR}/${path}")
  endif()
endforeach()
file(CONFIGURE OUTPUT "${MIRROR}.sums" CONTENT "${sums}")
file(TOUCH "${MIRROR}.stamp")
