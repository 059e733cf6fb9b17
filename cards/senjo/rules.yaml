# The rule sheet prints these rules, section by section, and the referee cites them by id.
format: 1

rules:
  - id: senjo.components
    section: components
    title: {ja: 2つの軍, en: The two armies}
    text:
      ja: 劉邦の漢軍が南、項羽の楚軍が北に座る。両軍は色、裏面、右上の旗で見分ける。どちらの軍もカード一覧の枚数だけを持ち、それより多くは使えない。
      en: >-
        Liu Bang's Han army sits south and Xiang Yu's Chu army north. Tell them apart by colour, by
        their backs or by the flag in the corner. An army has only as many copies of a card as the
        card reference shows.

  - id: senjo.table
    section: setup
    title: {ja: 戦場, en: The field}
    text:
      ja: 戦場は4×4のマスで、縦の並びを**列**（aからd）、横の並びを**段**（1から4）と呼ぶ。いちばん手前の段が自分の**ベースライン**で、相手のベースラインへ向かう方向が**前**である。**隣接**は前後左右だけを指し、斜めは含まない。
      en: >-
        The field is 4 **files** (a to d) by 4 **ranks** (1 to 4). The rank nearest you is your
        **baseline**, and **forward** leads to the enemy's. Squares are **adjacent** when they share
        a side; a corner is not enough.

  - id: senjo.setup
    section: setup
    title: {ja: 布陣, en: Forming up}
    text:
      ja: 自分の計略を表向きに並べる。部隊をシャッフルして山札とし、12枚引く。そのうち8枚を手前の2段に好きな並びで伏せ、残る4枚を手札にする。両者が置き終えたら、戦場の部隊をいっせいに表にする。
      en: >-
        Put your stratagems face up beside you. Shuffle your units into a deck and draw 12. Arrange
        any 8 of them face down on the 2 ranks nearest you; the other 4 are your hand. When you are
        both ready, reveal the whole field.

  - id: senjo.first
    section: setup
    title: {ja: 先手, en: Who goes first}
    text:
      ja: 手札の部隊の**戦力**（左上の数字）を合計して伝え合い、小さいほうが先手になる。同じなら、じゃんけんなどで決める。
      en: >-
        Add up the **strength** (the number at the top left) of the units in your hand, and say the
        total. The lower total goes first. If the totals are equal, toss a coin.

  - id: senjo.turn
    section: turn
    title: {ja: ターンの進め方, en: Taking turns}
    text:
      ja: ターンは交互に進め、自分のターンには**アクションを2回**行う。ただし、先手の最初のターンだけは1回。アクションは、入場、攻撃、計略、軍師の犠牲から選ぶ。同じものを繰り返しても、パスしてもよい。
      en: >-
        Players take turns. You have **2 actions** on your turn, but only 1 in the first turn of the
        game. For each, enter a unit, attack, use a stratagem or sacrifice a strategist. You may
        repeat an action, or pass.

  - id: senjo.enter
    section: actions
    title: {ja: 入場, en: Enter a unit}
    text:
      ja: 手札の部隊1枚を、自分のベースラインの好きなマスに置く。そこに部隊がいれば、敵味方を問わず前へ**押す**。最初の空きマスまで順に押し、戦場の外へ出た部隊は、持ち主が山札の上か下に戻す。
      en: >-
        Put a unit from your hand on any square of your baseline. If a unit is already there, yours
        or the enemy's, **push** it forward. The push carries on to the first empty square. A unit
        pushed off the field goes to the top or bottom of its owner's deck, as they choose.

  - id: senjo.side-entry
    section: actions
    cards: [cavalry, ambush]
    title: {ja: 横からの入場, en: Side entry}
    text:
      ja: 騎兵と、奇襲で出す部隊は、段の端（a列かd列）からも入場でき、その段の部隊を横へ押す。選べるのは、すでに自分の部隊がいる段だけで、相手のベースラインは選べない。
      en: >-
        Cavalry, or any unit brought in by Ambush, can enter at either end of a rank (file a or d)
        and push along it. You need a unit on that rank already, and the enemy's baseline is never
        allowed.

  - id: senjo.stratagem
    section: actions
    cards: [weave, ambush, ram, wheel]
    title: {ja: 計略, en: Use a stratagem}
    text:
      ja: 表向きの自分の計略を1枚選び、書かれたとおりに解決して裏向きにする。裏向きの計略は、軍師の能力で表に戻るまで使えない。
      en: >-
        Choose one of your face-up stratagems, do what it says and turn it face down. You cannot
        use it again until a strategist turns it back up.

  - id: senjo.sacrifice
    section: actions
    cards: [strategist, provisions]
    title: {ja: 犠牲, en: Make a sacrifice}
    text:
      ja: 戦場にいる自分の軍師か糧秣を相手の点数区へ送り、その能力を使う。ほかの部隊は犠牲にできない。軍師の犠牲はアクション1回に数えるが、糧秣の犠牲（最初のアクションの前に1枚だけ）は数えない。
      en: >-
        Send your strategist or provisions from the field to the enemy's score pile, and use its
        ability. No other unit can be sacrificed. A strategist takes an action; provisions are free,
        once, before your first action.

  - id: senjo.refill
    section: turn-end
    title: {ja: 手札の補充, en: Refill your hand}
    text:
      ja: 自分のターンの終わりに、手札が**4枚**になるまで山札から引く。ターンの途中では引かない。
      en: When your turn ends, and not before, draw from your deck until you hold **4 cards**.

  - id: senjo.surround
    section: attack
    title: {ja: 包囲する, en: Surround}
    text:
      ja: 敵の部隊1枚を**目標**に選ぶ。選べるのは、自分の部隊が**2枚以上隣接**して包囲している敵だけ。
      en: >-
        Choose an enemy unit to attack. You must surround it, which takes **2 or more** of your
        units adjacent to it.

  - id: senjo.force
    section: attack
    title: {ja: 攻撃力を比べる, en: Add up your force}
    text:
      ja: 目標に隣接する自分の部隊すべての**攻撃力**を合計する。攻撃には、目標の戦力の**2倍以上**が必要になる。部隊の攻撃力は、能力で変わらないかぎり戦力と同じ。
      en: >-
        Total the **force** of all your units adjacent to the target. To attack, you need at least
        **twice** the target's strength. A unit's force equals its strength unless an ability
        changes it.

  - id: senjo.discard
    section: attack
    title: {ja: 手札を捨てる, en: Discard}
    text:
      ja: 攻撃1回につき、手札を1枚伏せて捨て、ゲームから除く。手札がなければ攻撃できない。
      en: >-
        Each attack costs 1 card from your hand: put it face down, out of the game. With no card to
        discard, you cannot attack.

  - id: senjo.score
    section: attack
    cards: [general]
    title: {ja: 得点する, en: Score}
    text:
      ja: 目標を**撃破**し、自分の**点数区**に表向きで置く。点数区の部隊は戦力と同じ得点になるが、将軍だけは{=general.value}点になる。
      en: >-
        The target is **destroyed**: lay it face up in your **score pile**. Each unit there is
        worth its strength in points, except that a general is worth {=general.value}.

  - id: senjo.points
    section: winning
    title: {ja: 得点, en: Points}
    text:
      ja: 自分の点数区の合計が**{=target}点以上**になれば勝ち。自分の犠牲で相手が{=target}点に届いたときは、そのターン中に勝てば自分の勝ち。
      en: >-
        You win when your score pile is worth **{=target} points** or more. If your own sacrifice
        takes the enemy to {=target}, finish your turn: you can still win.

  - id: senjo.breakthrough
    section: winning
    title: {ja: 突破, en: Breakthrough}
    text:
      ja: 相手のベースラインに自分の部隊が**3枚**並べば勝ち。隣り合っていなくてもよい。
      en: You win when **3 of your units** stand anywhere on the enemy's baseline.

  - id: senjo.rout
    section: winning
    title: {ja: 壊走, en: Rout}
    text:
      ja: 相手がターンの終わりに、山札不足で手札を4枚まで**補充できなければ**勝ち。
      en: >-
        You win when the enemy ends their turn and **cannot refill** their hand to 4 cards.

  - id: senjo.resign
    section: winning
    title: {ja: 投了, en: Resigning}
    text:
      ja: 先手が決まったあとは、いつでも投了できる。投了でも勝利でも、勝敗が決まった時点でゲームは終わる。
      en: >-
        You may resign at any time once the first turn has begun. As soon as either player has
        won, the game is over and nothing more is played.

  - id: senjo.armies
    ruling: yes
    title: {ja: 各軍の枚数, en: The size of an army}
    text:
      ja: 原作のカード一覧は、1軍分の枚数と読む。漢軍も楚軍も、一覧にあるすべての部隊と、各1枚の計略を持つ。
      en: >-
        We read the published card list as describing a single army. Han and Chu each get all the
        units on it, and their own copy of every stratagem.

  - id: senjo.terms
    ruling: yes
    title: {ja: 用語の統一, en: One name for each thing}
    text:
      ja: 原作には、糧秣と計略にそれぞれ2通りの呼び名があるが、どちらも同じものを指すと読む。原作のカード一覧にある敵の「エリア」は相手の点数区のことで、戦場の奥の半分ではない。
      en: >-
        The published rules have two names for provisions and two for stratagems; we take each pair
        to mean one thing. Where their card list sends a unit to the enemy's "area", we read the
        score pile, not the enemy's side of the field.

  - id: senjo.push
    ruling: yes
    title: {ja: 押し方, en: Pushing}
    text:
      ja: 押すときは、途切れずに並んだ部隊を、敵味方を問わず1マスずつ動かす。最初の空きマスより先は動かない。空きマスがひとりでに埋まることはなく、攻撃した部隊も動かない。横からの入場では段に沿って押す。自分のベースラインにも横から入場できる。
      en: >-
        A push shifts every unit in its path by 1 square, whoever owns it, as far as the first
        empty square. Units beyond that stay put. Gaps never close by themselves, and attacking
        moves no unit. Side entry pushes sideways, and is allowed on your own baseline.

  - id: senjo.off-board
    ruling: yes
    title: {ja: 押し出された部隊, en: Pushed off the field}
    text:
      ja: 戦場の外へ押し出された部隊は、持ち主が自分の山札の上か下を選んで戻す。得点にはならず、能力も働かない。
      en: >-
        When a unit is pushed off the field, its owner puts it on the top or bottom of their own
        deck. Nobody scores it, and no ability applies.

  - id: senjo.any-order
    ruling: yes
    title: {ja: アクションの順番, en: The order of actions}
    text:
      ja: アクションの順番は自由で、同じものを繰り返してもよい。残りのアクションをパスして、ターンを終えてもよい。
      en: >-
        Take your actions in whatever order you like, and the same one again if you wish. You may
        also pass, giving up those that are left.

  - id: senjo.opposite
    ruling: yes
    title: {ja: 包囲の形, en: What counts as surrounding}
    text:
      ja: 包囲する2枚は、目標に隣接していればどの位置でもよい。両側から挟む必要はない。
      en: >-
        The 2 units that surround a target may be on any of its sides. They need not be opposite
        each other.

  - id: senjo.discarded
    ruling: yes
    title: {ja: 捨てたカード, en: Discarded cards}
    text:
      ja: 攻撃のために捨てたカードは、伏せたままゲームから除く。どちらの得点にもならない。
      en: Set aside the card that you discard to attack, face down, for good. Nobody scores it.

  - id: senjo.defence
    ruling: yes
    cards: [shield, general]
    title: {ja: 目標の戦力, en: The target's strength}
    text:
      ja: 目標の戦力は常に左上の数字のままで、能力では変わらない。撃破に必要な攻撃力は、盾兵なら{=2 * shield.strength}、将軍なら{=2 * general.strength}である。
      en: >-
        No ability changes the strength of the unit under attack. You need a force of
        {=2 * shield.strength} against a shield, and {=2 * general.strength} against a general.

  - id: senjo.support
    ruling: yes
    cards: [archer, shield, cavalry]
    title: {ja: 弓兵の援護と盾兵, en: Support and shields}
    text:
      ja: 弓兵の援護（攻撃力+{=archer.value}）は、自分の部隊が攻撃するときだけ働く。盾兵の攻撃力は、援護があっても0のまま。盾兵を攻撃するとき、騎兵と弓兵は包囲には加わるが攻撃力は0で、援護もすべて無効になる。
      en: >-
        An archer's support (+{=archer.value} force) helps only your own unit, and only in an
        attack. A shield has 0 force, supported or not. When the target is a shield, cavalry and
        archers help to surround it but have 0 force, and all support is ignored.

  - id: senjo.shield-stops-cavalry
    ruling: yes
    cards: [shield, cavalry, ambush]
    title: {ja: 盾兵は騎兵を止める, en: Shields stop cavalry}
    text:
      ja: 敵の盾兵を押すことになるなら、騎兵は自分の能力で横から入場できない。ベースラインからの入場と奇襲は、騎兵であっても止められない。
      en: >-
        Cavalry cannot use its own ability to enter from the side if that would push an enemy
        shield. A shield never stops entry from the baseline or by Ambush, even by cavalry.

  - id: senjo.daredevil
    ruling: yes
    cards: [daredevil]
    title: {ja: 死士, en: Daredevil}
    text:
      ja: 死士は単独でも、隣接する敵を攻撃できる。その場合も、目標の戦力の2倍以上の攻撃力が必要になる。
      en: >-
        A daredevil can attack an adjacent enemy all alone, but it still needs a force of twice the
        target's strength.

  - id: senjo.medic
    ruling: yes
    cards: [medic]
    title: {ja: 医療, en: Medic}
    text:
      ja: 自分のほかの部隊が攻撃で撃破されるとき、戦場のどこにいる医療でも、アクションを使わずに身代わりにできる。相手の点数区には医療が入る。救われた部隊は能力を働かせずに山札の上か下へ戻り、どちらのマスも空く。
      en: >-
        When an attack destroys your unit, you may give up another unit of yours that is a medic,
        from any square and without an action. The enemy scores the medic instead. Put the saved
        unit on the top or bottom of your deck, ignoring its ability. Both squares become empty.

  - id: senjo.strategist
    ruling: yes
    cards: [strategist]
    title: {ja: 軍師, en: Strategist}
    text:
      ja: 軍師が撃破されたときも、軍師を犠牲にしたときも、自分の使用済みの計略をすべて表に戻す。犠牲にはアクションを1回使い、使用済みの計略がなくても行える。
      en: >-
        All your used stratagems turn face up both when your strategist is destroyed and when you
        sacrifice it. The sacrifice takes 1 action, and you may make it with none face down.

  - id: senjo.provisions
    ruling: yes
    cards: [provisions]
    title: {ja: 糧秣, en: Provisions}
    text:
      ja: 糧秣を犠牲にできるのは、そのターンの最初のアクションの前に1枚だけ。アクションは{=2 + provisions.value}回（先手の最初のターンなら{=1 + provisions.value}回）になる。糧秣が撃破されたときは、アクションは増えない。
      en: >-
        You may sacrifice provisions once a turn, and only before your first action. You then have
        {=2 + provisions.value} actions ({=1 + provisions.value} in the first turn of the game).
        Provisions that the enemy destroys give you nothing.

  - id: senjo.from-board
    ruling: yes
    cards: [strategist, provisions]
    title: {ja: 犠牲は戦場から, en: Sacrifices come from the field}
    text:
      ja: 犠牲にできるのは戦場にいる自分の部隊だけで、手札からは出せない。犠牲にした部隊は、撃破されたときと同じく相手の得点になる。
      en: >-
        You can sacrifice only your own unit on the field, never a card in your hand. The enemy
        scores it just as if they had destroyed it.

  - id: senjo.ram
    ruling: yes
    cards: [ram]
    title: {ja: 衝突, en: Ram}
    text:
      ja: 衝突で進む先に部隊がいれば、その向きに押す。進める部隊自身を戦場の外へ出すことはできない。
      en: >-
        With Ram, your unit pushes any units ahead of it in the direction that it moves. It cannot
        leave the field itself.

  - id: senjo.weave-wheel
    ruling: yes
    cards: [weave, wheel]
    title: {ja: 織込と変陣, en: Weave and Wheel}
    text:
      ja: 織込では、部隊を空きマスと入れ替えることはできない。変陣では、敵の部隊も空きマスもいっしょに回る。
      en: >-
        Weave cannot exchange a unit with an empty square. Wheel moves everything in the block,
        enemy units and empty squares included.

  - id: senjo.win-order
    ruling: yes
    title: {ja: 勝敗を確かめる順番, en: Checking for a win}
    text:
      ja: アクションが終わるたびに（医療を使うかどうかが決まってから）、ターンを行っている側の得点（{=target}点以上）、その側の突破、相手の突破の順に勝敗を確かめる。
      en: >-
        After every action, once any medic has had its chance, check in this order: have you
        {=target} points, have you broken through, has the enemy broken through?

  - id: senjo.last-turn
    ruling: yes
    cards: [strategist, provisions]
    title: {ja: 逆転の最後の機会, en: A last chance}
    text:
      ja: 自分の犠牲で相手が{=target}点以上になっても、そのターンは最後まで行い、その間に得点か突破で勝てば自分の勝ちになる。勝てなければ、手札を補充する前に相手が得点で勝つ。原作は糧秣の場合にこの猶予を認める。この版では、軍師の犠牲、ちょうど{=target}点での勝ち、突破にも認める。
      en: >-
        If the enemy reaches {=target} points through your sacrifice, play out your turn: you can
        still win by points or breakthrough. If you do not, the enemy wins before you refill. The
        published rules allow this only for provisions, if your own score passes {=target}; we allow
        it more widely.

  - id: senjo.rout-check
    ruling: yes
    title: {ja: 壊走を確かめる時点, en: When a rout happens}
    text:
      ja: 壊走は、手札を補充するときにだけ確かめる。山札が空になっても、手札が4枚そろえば負けにならない。
      en: >-
        You can be routed only as you refill your hand. An empty deck does no harm as long as you
        hold 4 cards.

house_rules:
  - name: target
    default: 20
    rule: senjo.win-order
    text: {ja: 勝利に必要な得点（1以上）, en: The points that win the game (1 or more)}

  - name: surround
    default: any
    rule: senjo.opposite
    text: {ja: 包囲する部隊の位置, en: Where surrounding units must stand}
    choices:
      any: {ja: 目標に隣接していれば、どこでもよい。, en: On any 2 sides of the target.}
      opposite:
        ja: 2枚で前後か左右から挟む。隅の部隊は死士でしか攻撃できない。攻撃力は、隣接する自分の部隊すべての分を合計する。
        en: >-
          On opposite sides of the target, so a corner is safe from all but a daredevil. Every
          adjacent unit still adds its force.

  - name: shield-stops-cavalry
    default: "yes"
    rule: senjo.shield-stops-cavalry
    text: {ja: 盾兵が騎兵の横からの入場を止めるか, en: Whether a shield stops cavalry's side entry}
    choices:
      "yes": {ja: 敵の盾兵を押す入場はできない。, en: Cavalry cannot push an enemy shield.}
      "no": {ja: 盾兵もほかの部隊と同じく押される。, en: A shield is pushed like any other unit.}

  - name: strategist
    default: both
    rule: senjo.strategist
    text: {ja: 軍師が計略を表に戻すとき, en: When a strategist turns stratagems face up}
    choices:
      both: {ja: 撃破されたときと、犠牲にしたとき。, en: When it is destroyed or sacrificed.}
      destroyed:
        ja: 撃破されたときだけ。軍師は犠牲にできない。
        en: Only when it is destroyed. You cannot sacrifice it.
      sacrificed: {ja: 犠牲にしたときだけ。, en: Only when it is sacrificed.}

  - name: ram
    default: push
    rule: senjo.ram
    text: {ja: 衝突で進めるマス, en: Where Ram can move a unit}
    choices:
      push: {ja: 部隊がいるマスにも、押して進める。, en: "To an occupied square too, by pushing."}
      empty-only: {ja: 空きマスにしか進めない。, en: Only to an empty square.}

# South makes the moves. `before` and `after` each list the whole field.
examples:
  - id: push
    rule: senjo.push
    title: {ja: 入場して押す, en: Entering and pushing}
    text:
      ja: 南が騎兵をb1に入場させる。歩兵と北の弓兵が1マスずつ前へ押される。b3が空いていたので、b4の盾兵は動かない。
      en: >-
        South enters cavalry on b1, which pushes the infantry and North's archer forward. The push
        ends at the empty b3, so the shield on b4 stays put.
    before: {b1: south infantry, b2: north archer, b4: north shield}
    moves: [enter cavalry b]
    after: {b1: south cavalry, b2: south infantry, b3: north archer, b4: north shield}
    outcome: {south points: 0, north points: 0}

  - id: flank
    rule: senjo.side-entry
    title: {ja: 横から押し出す, en: Off the edge}
    text:
      ja: 2段目には南の部隊がいるので、騎兵はa2に横から入場できる。段が埋まっているため、北の刺客が押し出されて北の山札に戻る。得点にはならない。
      en: >-
        South has units on rank 2, so cavalry may enter from the side on a2. The rank is full, and
        North's assassin is pushed off into North's deck. Nobody scores.
    before: {a2: north medic, b2: south infantry, c2: south archer, d2: north assassin}
    moves: [flank a2]
    after: {a2: south cavalry, b2: north medic, c2: south infantry, d2: south archer}
    outcome: {south points: 0, north points: 0}

  - id: attack
    rule: senjo.force
    title: {ja: 包囲して撃破する, en: An attack with support}
    text:
      ja: b3の騎兵の撃破には攻撃力{=2 * cavalry.strength}が必要。刺客は騎兵に対して{=assassin.value}、歩兵は{=infantry.strength}、弓兵の援護が{=archer.value}で、合計{=assassin.value + infantry.strength + archer.value}になる。南は手札を1枚捨て、{=cavalry.strength}点を得る。
      en: >-
        The cavalry on b3 takes a force of {=2 * cavalry.strength}. The assassin has
        {=assassin.value} against cavalry, the infantry {=infantry.strength}, and the archer's
        support adds {=archer.value}: just enough. South discards and scores {=cavalry.strength}.
    before: {b3: north cavalry, a3: south assassin, b2: south infantry, b1: south archer}
    moves: [attack b3]
    after: {a3: south assassin, b2: south infantry, b1: south archer}
    outcome: {south points: 4, north points: 0}

  - id: shield
    rule: senjo.support
    title: {ja: 盾兵は崩れない, en: The shield holds}
    text:
      ja: c3の盾兵の撃破には攻撃力{=2 * shield.strength}が必要。歩兵は盾兵に対して{=infantry.value}、医療は{=medic.strength}だが、騎兵の攻撃力も弓兵の援護も通じない。合計{=infantry.value + medic.strength}では攻撃できない。
      en: >-
        The shield on c3 takes a force of {=2 * shield.strength}. The infantry has
        {=infantry.value} against it and the medic {=medic.strength}, but cavalry and support add
        nothing. With only {=infantry.value + medic.strength}, South cannot attack.
    before:
      {c3: north shield, b3: south cavalry, d3: south medic, c2: south infantry, c1: south archer}
    moves: [attack c3]
    after:
      {c3: north shield, b3: south cavalry, d3: south medic, c2: south infantry, c1: south archer}
    outcome: {refused: senjo.force}

  - id: medic
    rule: senjo.medic
    title: {ja: 医療が将軍を救う, en: A medic saves the general}
    text:
      ja: 南が攻撃力{=assassin.value + daredevil.strength + infantry.strength}でc3の将軍を攻撃する。北はa4の医療を身代わりにして、将軍を山札に戻す。南の得点は{=general.value}点ではなく{=medic.strength}点になる。
      en: >-
        South attacks the general on c3 with a force of
        {=assassin.value + daredevil.strength + infantry.strength}. North gives up the medic on a4
        and puts the general in the deck. South scores {=medic.strength} instead of {=general.value}.
    before:
      {c3: north general, a4: north medic,
       b3: south assassin, c2: south daredevil, d3: south infantry}
    moves: [attack c3, rescue a4]
    after: {b3: south assassin, c2: south daredevil, d3: south infantry}
    outcome: {south points: 2, north points: 0}

  - id: breakthrough
    rule: senjo.breakthrough
    title: {ja: 変陣で突破する, en: Breaking through with Wheel}
    text:
      ja: 南が変陣を使い、b3、b4、c4、c3の4マスを時計回りに回す。刺客がb4へ進み、北のベースラインに南の部隊が3枚並ぶ。南が突破で勝つ。
      en: >-
        South uses Wheel to turn b3, b4, c4 and c3 clockwise. The assassin reaches b4 and is the
        third of South's units on North's baseline. South wins.
    before:
      {a4: south infantry, d4: south cavalry, b4: north shield,
       b3: south assassin, c3: south daredevil}
    moves: [wheel b3 cw]
    after:
      {a4: south infantry, d4: south cavalry, c4: north shield,
       b4: south assassin, b3: south daredevil}
    outcome: {winner: south, by: breakthrough}
