size: 180x400
elements:
  track: {art: default/track.yaml, box: [0, 0, 180, 18], with: {steps: [Start, Goal], goals: [Goal]}}
