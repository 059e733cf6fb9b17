rules:
  - id: senjo.components
    title: components
    text: components
  - id: senjo.table
    title: table
    text: table
  - id: senjo.setup
    title: setup
    text: setup
  - id: senjo.first
    title: first
    text: first
  - id: senjo.turn
    title: turn
    text: turn
  - id: senjo.enter
    title: enter
    text: enter
  - id: senjo.side-entry
    title: side-entry
    text: side-entry
  - id: senjo.surround
    title: surround
    text: surround
  - id: senjo.force
    title: force
    text: force
  - id: senjo.discard
    title: discard
    text: discard
  - id: senjo.score
    title: score
    text: score
  - id: senjo.stratagem
    title: stratagem
    text: stratagem
  - id: senjo.sacrifice
    title: sacrifice
    text: sacrifice
  - id: senjo.refill
    title: refill
    text: refill
  - id: senjo.points
    title: points
    text: points
  - id: senjo.breakthrough
    title: breakthrough
    text: breakthrough
  - id: senjo.rout
    title: rout
    text: rout
  - id: senjo.resign
    title: resign
    text: resign
  - id: senjo.armies
    ruling: yes
    title: armies
    text: armies
  - id: senjo.terms
    ruling: yes
    title: terms
    text: terms
  - id: senjo.push
    ruling: yes
    title: push
    text: push
  - id: senjo.off-board
    ruling: yes
    title: off-board
    text: off-board
  - id: senjo.any-order
    ruling: yes
    title: any-order
    text: any-order
  - id: senjo.opposite
    ruling: yes
    title: opposite
    text: opposite
  - id: senjo.discarded
    ruling: yes
    title: discarded
    text: discarded
  - id: senjo.defence
    ruling: yes
    title: defence
    text: defence
  - id: senjo.support
    ruling: yes
    title: support
    text: support
  - id: senjo.shield-stops-cavalry
    ruling: yes
    title: shield-stops-cavalry
    text: shield-stops-cavalry
  - id: senjo.daredevil
    ruling: yes
    title: daredevil
    text: daredevil
  - id: senjo.medic
    ruling: yes
    title: medic
    text: medic
  - id: senjo.strategist
    ruling: yes
    title: strategist
    text: strategist
  - id: senjo.provisions
    ruling: yes
    title: provisions
    text: provisions
  - id: senjo.from-board
    ruling: yes
    title: from-board
    text: from-board
  - id: senjo.ram
    ruling: yes
    title: ram
    text: ram
  - id: senjo.weave-wheel
    ruling: yes
    title: weave-wheel
    text: weave-wheel
  - id: senjo.win-order
    ruling: yes
    title: win-order
    text: win-order
  - id: senjo.last-turn
    ruling: yes
    title: last-turn
    text: last-turn
  - id: senjo.rout-check
    ruling: yes
    title: rout-check
    text: rout-check
