rules:
  - id: hoisen.components
    title: components
    text: components
  - id: hoisen.table
    title: table
    text: table
  - id: hoisen.setup
    title: setup
    text: setup
  - id: hoisen.turn
    title: turn
    text: turn
  - id: hoisen.draw
    title: draw
    text: draw
  - id: hoisen.deploy
    title: deploy
    text: deploy
  - id: hoisen.tactics
    title: tactics
    text: tactics
  - id: hoisen.battle
    title: battle
    text: battle
  - id: hoisen.return
    title: return
    text: return
  - id: hoisen.encirclement
    title: encirclement
    text: encirclement
  - id: hoisen.starvation
    title: starvation
    text: starvation
  - id: hoisen.resign
    title: resign
    text: resign
  - id: hoisen.card-count
    ruling: yes
    title: card-count
    text: card-count
  - id: hoisen.backs
    ruling: yes
    title: backs
    text: backs
  - id: hoisen.margin
    ruling: yes
    title: margin
    text: margin
  - id: hoisen.win-check
    ruling: yes
    title: win-check
    text: win-check
  - id: hoisen.win-order
    ruling: yes
    title: win-order
    text: win-order
  - id: hoisen.draw-choice
    ruling: yes
    title: draw-choice
    text: draw-choice
  - id: hoisen.needs-target
    ruling: yes
    title: needs-target
    text: needs-target
  - id: hoisen.attack-rank
    ruling: yes
    title: attack-rank
    text: attack-rank
  - id: hoisen.charge-tie
    ruling: yes
    title: charge-tie
    text: charge-tie
  - id: hoisen.archer
    ruling: yes
    title: archer
    text: archer
  - id: hoisen.fierce
    ruling: yes
    title: fierce
    text: fierce
  - id: hoisen.exchange
    ruling: yes
    title: exchange
    text: exchange
  - id: hoisen.chancellor
    ruling: yes
    title: chancellor
    text: chancellor
  - id: hoisen.muster
    ruling: yes
    title: muster
    text: muster
  - id: hoisen.formation
    ruling: yes
    title: formation
    text: formation
  - id: hoisen.raid
    ruling: yes
    title: raid
    text: raid
  - id: hoisen.messenger
    ruling: yes
    title: messenger
    text: messenger
  - id: hoisen.counter
    ruling: yes
    title: counter
    text: counter
  - id: hoisen.silence
    ruling: yes
    title: silence
    text: silence
