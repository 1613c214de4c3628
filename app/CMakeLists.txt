qt_add_executable(undertone-cli)
undertone_sources(undertone-cli cli)
target_link_libraries(undertone-cli PRIVATE undertone_core)

# A library, so that the tests can drive the real window.
qt_add_library(undertone_window STATIC)
undertone_sources(undertone_window gui/window)
target_include_directories(undertone_window PUBLIC gui)
target_link_libraries(undertone_window PUBLIC undertone_widgets)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(undertone_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

qt_add_executable(undertone gui/main.cpp)
target_link_libraries(undertone PRIVATE undertone_window)
