# Runs after each port into the folder MIRROR.
#
# A build tool does not know that the port writes headers, so it would miss their
# change until the next build. MIRROR.sums changes with them, and only then.
cmake_policy(VERSION 3.21...3.25)

string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${MIRROR}")
file(GLOB_RECURSE paths RELATIVE "${MIRROR}" "${pattern}/*")
set(sums "")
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
