# Any compiler can read these, for the linter. Only Emscripten can link them.
quatro_library(quatro_web_host SOURCES runtime/host.cc LIBRARIES quatro_base)
quatro_library(quatro_web_engine SOURCES engine_main.cc LIBRARIES quatro_server quatro_web_host)
quatro_library(quatro_web_process SOURCES runtime/subprocess.cc LIBRARIES quatro_web_host)

if(NOT EMSCRIPTEN)
  return()
endif()

add_library(quatro_green_threads OBJECT runtime/green_threads.cc)
set(wrapped pthread_create pthread_detach pthread_join sched_yield pthread_mutex_lock
  pthread_mutex_unlock pthread_cond_wait pthread_cond_timedwait pthread_cond_broadcast
  pthread_cond_signal)
list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
target_link_options(quatro_green_threads INTERFACE ${wrapped} -sASYNCIFY)

add_library(quatro_lazy_calloc OBJECT runtime/lazy_calloc.cc)
target_link_options(quatro_lazy_calloc INTERFACE LINKER:--wrap=calloc)

# An ES module and its .wasm. One of the libraries has main().
function(quatro_web_program name stack)
  set(imports ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/runtime/imports.js)
  file(CONFIGURE OUTPUT ${name}.cc CONTENT "")
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cc)
  target_link_libraries(${name} PRIVATE ${ARGN})
  target_link_options(${name} PRIVATE --js-library=${imports} -sEXPORT_ES6 -sEXPORTED_FUNCTIONS=_main
    -sINCOMING_MODULE_JS_API=arguments,locateFile,mainScriptUrlOrBlob,noExitRuntime,print,wasmMemory
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=${stack} -sAUTO_NATIVE_LIBRARIES=0 -Wno-version-check)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${imports})
endfunction()

quatro_web_program(engine 8MB quatro_web_engine quatro_lazy_calloc quatro_green_threads)
quatro_web_program(engine-threads 8MB quatro_web_engine quatro_lazy_calloc)
# npm/engine/run.js makes its memory.
target_link_options(engine-threads PRIVATE -pthread -sINITIAL_MEMORY=16MB -Wno-pthreads-mem-growth)
