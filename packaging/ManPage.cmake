# Fills a manual page's template from the program's own --help, so that the two cannot disagree.
# cmake -DPROGRAM=... -DVERSION=... -DTEMPLATE=NAME.1.in -P ManPage.cmake writes NAME.1 into the current folder.

function(read_help result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

# Keeps the indented lines, which are the arguments and options, as tagged paragraphs.
function(format_options result help)
    string(REGEX REPLACE "\n[^ \n][^\n]*" "" text "\n${help}")
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE ",([^ ])" ", \\1" text "${text}")
    string(REPLACE " :{" " {" text "${text}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*) *" "\n.TP\n.B \\1\n\\\\&" text "${text}")
    string(REGEX REPLACE "\n +" "\n\\\\&" text "${text}")
    string(REPLACE "\\&\n" "" text "${text}")
    string(REGEX REPLACE "\n+" "\n" text "${text}")
    string(STRIP "${text}" text)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
format_options(OPTIONS "${overview}")

string(REGEX MATCH "\nSubcommands:.*" listing "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${listing}")
foreach(command ${commands})
    string(STRIP ${command} command)
    read_help(help ${command})
    string(REGEX MATCH "^[^\n]*" summary "${help}")
    string(REGEX MATCH "Usage: ([^\n]*)" usage "${help}")
    string(REPLACE "-" "\\-" usage "${CMAKE_MATCH_1}")
    format_options(options "${help}")
    string(APPEND COMMANDS ".SS ${usage}\n${summary}\n${options}\n")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)

cmake_path(GET TEMPLATE STEM LAST_ONLY page)
configure_file(${TEMPLATE} ${page} @ONLY)
