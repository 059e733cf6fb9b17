size: 10x10
let: {color: black}
elements:
  fingers:
    path: M2 1.2 L3.1 5.3 M5.6 .8 L4.6 5.3 M6.3 4.4 V5 M7.75 4.8 V5.05
    stroke: "{{ color }}"
    stroke_width: 1.3
    rounded: yes
  palm:
    path: >-
      M2.4 5.2 H5.3 V5.95 H8.4 V7 Q8.4 9.8 5.7 9.8 H5 Q2.3 9.8 2.3 7.2 H5 A.17 .17 0 0 0 5 6.86 H2.3 Z
    fill: "{{ color }}"
