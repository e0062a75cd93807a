target_sources(lacquer_widgets PRIVATE
    AdditionBar.cpp
    BlendEditor.cpp
    ChoiceEditors.cpp
    ColorEditor.cpp
    FieldEditor.cpp
    FormRowWidget.cpp
    ImageEditors.cpp
    ImagePicker.cpp
    NumberEditor.cpp
    PropertiesPanel.cpp
    RowLink.cpp
    TypedField.cpp
    WaveEditor.cpp
)
