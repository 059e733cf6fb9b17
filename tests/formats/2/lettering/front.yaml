size: 63x88
elements:
  title:
    text: "{{ name }}"
    box: [5, 5, 53, 10]
    size: 16
    italic: yes
    letter_spacing: 0.5
    features: [smcp]
    color: white
    outline: navy
    outline_width: 0.4
    shadow: "#00000060"
    shadow_offset: [0.5, 0.8]
  motto: {text: "{{ motto }}", box: [45, 18, 13, 36], size: 11, direction: vertical}
  body:
    text: "{{ rules }}\n\n{style:flavour|{{ flavour }}}"
    box: [5, 56, 53, 27]
    font: book
    size: 10
    align: justify
    quotes: straight
    styles: {flavour: {color: "#555555"}}
