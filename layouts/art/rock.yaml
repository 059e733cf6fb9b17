size: 10x10
let: {color: black}
elements:
  fingers:
    path: M2.1 2.7 V3.9 M4.03 2 V3.9 M5.97 2.1 V3.9 M7.9 2.8 V3.9
    stroke: "{{ color }}"
    stroke_width: 1.65
    rounded: yes
  palm:
    path: >-
      M1.27 5.05 H5.1 A.75 .75 0 0 1 5.1 6.55 H3.3 V6.9 H5.1 A1.1 1.1 0 0 0 5.95 5.05 H8.73 V6
      Q8.73 9.1 5.6 9.1 H4.4 Q1.27 9.1 1.27 6 Z
    fill: "{{ color }}"
