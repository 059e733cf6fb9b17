size: 10x10
let: {color: black}
elements:
  fingers:
    path: M3 1.6 L4 5.5 M5.3 .8 L5.35 5.5 M7.5 1.5 L6.65 5.5 M9.2 3.3 L7.7 6.2 M.9 5.1 L3.8 8
    stroke: "{{ color }}"
    stroke_width: 1.25
    rounded: yes
  palm:
    path: M3.3 5.2 Q5.8 4.5 8.2 5.7 V7 Q8.2 9.8 5.7 9.8 Q3.3 9.8 3.3 7.2 Z
    fill: "{{ color }}"
