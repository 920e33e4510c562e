# Finds an include that a source has twice, and a namespace alias that it does not use. clang-tidy
# sees neither in a file that it reads as a part of another.
function complain(what) {
  print FILENAME ": " what > "/dev/stderr"
  status = 1
}

/^#include/ && included[$0]++ { complain($0 " is there twice") }
/^ *namespace [a-z_]+ = / { aliases[$2] }
{ text = text $0 }

END {
  for (name in aliases) if (!index(text, name "::")) complain("the alias " name " is not used")
  exit status
}
