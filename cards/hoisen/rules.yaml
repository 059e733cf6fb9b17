# The rule sheet prints these rules, section by section, and the referee cites them by id.
format: 1

rules:
  - id: hoisen.components
    section: components
    title: {ja: カード, en: The cards}
    text:
      ja: 2人で1組のカードを使う。部隊は歩兵{=infantry.copies}枚、騎兵{=cavalry.copies}枚、弓兵{=archer.copies}枚。行動カードと将帥の枚数はカード一覧のとおりで、それより多くは使えない。
      en: >-
        Both players share one set of cards. Its units are {=infantry.copies} infantry,
        {=cavalry.copies} cavalry and {=archer.copies} archers. The card reference lists the action
        cards and generals. No card has more copies than it shows.

  - id: hoisen.table
    section: setup
    title: {ja: 場, en: The field}
    text:
      ja: 2人は南と北に分かれて座る。場には縦の**列**が3つ（a、b、c）あり、横の**段**は各自が手前の3つを使う。南は3段目、北は4段目が**最前段**である。部隊は常に前へ詰め、列に隙間を作らない。両者の部隊がいる列を**交戦中**と呼ぶ。
      en: >-
        The field has 3 **lanes** (a, b and c), and each player has 3 **ranks** of it. South's
        **front rank** is 3 and North's is 4. Units always move up to the front, leaving no gap. A
        lane that holds units of both players is **contested**.

  - id: hoisen.setup
    section: setup
    title: {ja: 始め方, en: Getting ready}
    text:
      ja: 部隊と行動カードを別々にシャッフルし、2つの山札として伏せる。南、北の順に将帥を1枚ずつ選んで場の脇に置き、残りの将帥は片付ける。各自、部隊4枚と行動カード4枚を引いて手札とし、じゃんけんなどで先手を決める。
      en: >-
        Shuffle the units and the action cards into two face-down decks. South, then North, chooses
        a general and lays it beside the field; put the others away. Draw a hand of 4 units and 4
        action cards, then toss a coin to see who goes first.

  - id: hoisen.turn
    section: turn
    title: {ja: ターンの進め方, en: Taking turns}
    text:
      ja: ターンは交互に行う。自分のターンには、**ドローフェイズ**、**編成フェイズ**、**軍略フェイズ**をこの順に進める。効果は1つずつ、最後まで解決してから次へ進む。
      en: >-
        Players take turns. On yours, go through the **draw phase**, the **deploy phase** and the
        **tactics phase**, in that order. Finish each effect before you start anything else.

  - id: hoisen.draw
    section: phases
    title: {ja: ドローフェイズ, en: Draw phase}
    text:
      ja: どちらかの山札を選び、1枚引く。「ドローフェイズの直後」に働く将帥の能力は、引いたあと、編成フェイズに入る前に使う。
      en: >-
        Choose a deck and draw 1 card from it. If your general acts "after your draw phase", use it
        now, before the deploy phase.

  - id: hoisen.deploy
    section: phases
    title: {ja: 編成フェイズ, en: Deploy phase}
    text:
      ja: 列を1つ選び、自分の側のいちばん前の空きマスに、手札の部隊1枚を表向きで**配置**する。1つの列に置けるのは各自3枚まで。配置しないなら、代わりに好きな手札1枚を山札に戻す。
      en: >-
        **Deploy** 1 unit from your hand: lay it face up on your first free square in any lane,
        counting from the front. A lane has room for 3 of yours. If you do not deploy, you must
        return 1 card from your hand instead.

  - id: hoisen.tactics
    section: phases
    title: {ja: 軍略フェイズ, en: Tactics phase}
    text:
      ja: 手札の行動カードを1枚ずつ使い、書かれたとおりに解決する。何枚使っても、1枚も使わなくてもよいが、同じ名前のカードは1ターンに1回しか使えない。
      en: >-
        Play action cards from your hand, one at a time, and do what each says. You may play as
        many as you like, or none, but never the same name twice in a turn.

  - id: hoisen.return
    section: returning
    title: {ja: 山札に戻す, en: Returning cards}
    text:
      ja: 捨て札の山は作らない。カードを**山札に戻す**ときは、同じ裏面の山札に入れてシャッフルする。使った行動カードは、その効果が終わってから戻す。
      en: >-
        There is no discard pile. To **return** a card, shuffle it into its deck. An action card
        that you play goes back only when its whole effect is over.

  - id: hoisen.battle
    section: battle
    cards: [infantry, cavalry, archer]
    title: {ja: 戦闘の解決, en: Fighting a battle}
    text:
      ja: 戦闘は行動カードで起こり、使った側が**攻め手**、相手が**受け手**になる。列の最前段で向かい合う2枚を比べ、歩兵は弓兵に、弓兵は騎兵に、騎兵は歩兵に勝つ。負けた部隊は、攻め手のものでもすぐ山札に戻し、後ろの部隊を前へ詰める。同じ種類なら**引き分け**で両方残るが、騎兵どうしだけは攻め手が勝つ。弓兵が勝つと、受け手であっても、相手の手札を{=archer.value}枚山札に戻す。
      en: >-
        Only action cards start battles. Whoever plays the card is the **attacker**, and the enemy
        the **defender**. Compare the lane's 2 front units: infantry beats archers, archers beat
        cavalry, and cavalry beats infantry. Return the loser straight away, even if it is the
        attacker's, and move up the units behind it. Units of one kind **tie** and both stay, but
        between cavalry the attacker wins. An archer that wins, even as the defender, also returns
        {=archer.value} card from the enemy hand.

  - id: hoisen.encirclement
    section: winning
    title: {ja: 包囲, en: Encirclement}
    text:
      ja: 場にある自分の部隊の**包囲ポイント**を合計する。相手の合計より**{=margin}点以上**多くなれば勝ち。勝敗は、効果や編成フェイズが終わってから確かめる。
      en: >-
        Add up the **points** of your units on the field. You win when your total is **{=margin} or
        more ahead** of the enemy's, once an effect or the deploy phase is finished.

  - id: hoisen.starvation
    section: winning
    title: {ja: 兵糧攻め, en: Starvation}
    text:
      ja: 相手の**手札が0枚**になれば勝ち。手札は自分で使い切っても負けになるので、最後の1枚には注意する。
      en: >-
        You win when the enemy has **no cards in hand**. It makes no difference who emptied the
        hand, so think twice before you spend your last card.

  - id: hoisen.resign
    section: winning
    title: {ja: 投了, en: Resigning}
    text:
      ja: 先手が決まったあとは、いつでも投了できる。投了でも勝利でも、勝敗が決まった時点でゲームは終わる。
      en: >-
        You may resign at any time once the first turn has begun. As soon as either player has
        won, the game is over and nothing more is played.

  - id: hoisen.card-count
    ruling: yes
    title: {ja: カードの枚数, en: How many cards}
    text:
      ja: 原作のルールは、概要とカード一覧とで枚数が食い違う。この版はカード一覧に従い、部隊を{=infantry.copies + cavalry.copies + archer.copies}枚とする。行動カードの枚数も同じ一覧による。
      en: >-
        The published overview and card list disagree about the size of the decks. We follow the
        list for both, which makes {=infantry.copies + cavalry.copies + archer.copies} units.

  - id: hoisen.backs
    ruling: yes
    title: {ja: 裏面と戻し方, en: Backs and decks}
    text:
      ja: 部隊と行動カードは裏面が違い、手札にそれぞれ何枚あるかは隠せない。山札に戻すカードは、同じ裏面の山札に入れてシャッフルする。
      en: >-
        Units and action cards have different backs, and you may not hide how many of each you
        hold. To return a card, shuffle it into the deck with the same back.

  - id: hoisen.general-order
    ruling: yes
    title: {ja: 将帥を選ぶ順番, en: Who picks a general first}
    text:
      ja: 南が先に将帥を選び、北はそれを見てから残りの中から選ぶ。どちらが南に座るかは、じゃんけんなどで決める。先手は、それとは別に決める。
      en: >-
        South picks first. North sees that general, and picks from the rest. Toss a coin for the
        seats if you both want the same one; who goes first is a separate toss.

  - id: hoisen.margin
    ruling: yes
    title: {ja: 包囲に必要な差, en: The winning lead}
    text:
      ja: 包囲は、差が{=margin}点以上なら成立する。最初のターンでも、相手のターンでもかまわない。
      en: >-
        Any lead of {=margin} or more is an encirclement. It counts in the enemy's turn as well as
        yours, and even in the very first turn.

  - id: hoisen.win-check
    ruling: yes
    cards: [supply, charge, showdown]
    title: {ja: 勝敗を確かめる時点, en: When to check for a win}
    text:
      ja: 勝敗を確かめるのは、将帥の能力、編成フェイズ、行動カード1枚のそれぞれが終わったときだけで、効果の途中では確かめない。最後の手札が補給なら、反計で打ち消されないかぎり、使っても負けにならない。
      en: >-
        Look for a winner when a general's ability, the deploy phase or an action card is finished,
        and never partway through. You can therefore play Supply as your last card and survive,
        unless it is countered.

  - id: hoisen.win-order
    ruling: yes
    title: {ja: 勝利が重なったとき, en: Two wins at once}
    text:
      ja: 包囲と兵糧攻めが同時に成立したら、包囲を優先する。両者の手札が同時に尽きたら、ターンを行っている側が負ける。
      en: >-
        If encirclement and starvation happen together, encirclement decides the game. If both
        hands run out together, whoever is taking the turn loses.

  - id: hoisen.draw-choice
    ruling: yes
    title: {ja: 山札の選び方, en: Choosing a deck}
    text:
      ja: どちらの山札から引くかは、引く側が1枚ごとに選ぶ。山札が残っているかぎり、最低1枚は引く。両方とも空なら引かずに進める。ペナルティはない。
      en: >-
        Whenever you draw, choose the deck for each card. You must take at least 1 while either
        deck has any. If both are empty, carry on without drawing; it costs you nothing.

  - id: hoisen.needs-target
    ruling: yes
    cards: [scout, attack, charge, showdown, supply, muster]
    title: {ja: 空撃ちはできない, en: No empty plays}
    text:
      ja: 対象のない行動カードは使えない。斥候、攻撃命令、突撃命令、決戦には交戦中の列が、補給には山札のカードが、急編成には手札の部隊と空きマスが必要になる。場の部隊を選ぶカードには、その部隊が必要になる。「まで」とある効果では、最低1枚を選ぶ。
      en: >-
        You cannot play an action card that would have no target. Scout, Attack, Charge and Showdown
        need a contested lane; Supply, a card left to draw; Muster, a unit in your hand and a free
        square. A card that chooses a unit on the field needs that unit to be there. "Up to" means
        at least 1.

  - id: hoisen.attack-rank
    ruling: yes
    cards: [attack]
    title: {ja: 攻撃命令, en: Attack}
    text:
      ja: 攻撃命令で戦うのは最前段の部隊である。最前段に空きマスがあっても使える。
      en: Attack sends your front rank into battle. You may play it even if that rank has free squares.

  - id: hoisen.charge-tie
    ruling: yes
    cards: [charge, showdown]
    title: {ja: 突撃命令と決戦, en: Charge and Showdown}
    text:
      ja: 突撃命令と決戦では、引き分けが出た列の戦闘はそこで終わる。攻め手の判断で、それより早く切り上げることはできない。
      en: >-
        During Charge or Showdown, a lane stops fighting at its first tie. The attacker may not
        call off the battles any earlier.

  - id: hoisen.archer
    ruling: yes
    cards: [archer]
    title: {ja: 弓兵, en: Archer}
    text:
      ja: 弓兵の能力は、受け手として勝ったときにも働く。相手の手札は、行動カード1枚分の戦闘がすべて終わってから、裏面を見て選ぶ。斥候の効果で引くのはそのあと。相手の手札が尽きたら、残りの分は選ばない。
      en: >-
        An archer's ability also works when it defends. Wait until the action card's last battle is
        over, then pick by the backs; Scout draws after that. Once the enemy hand is empty, any
        picks left over are lost.

  - id: hoisen.fierce
    ruling: yes
    cards: [fierce]
    title: {ja: 猛将, en: Fierce General}
    text:
      ja: 猛将の条件（手札{=fierce.value}枚以下）は、ドローフェイズの直後に一度だけ確かめる。そのターン中に手札が増減しても、結果は変わらない。
      en: >-
        For the Fierce General, check for {=fierce.value} or fewer cards only once, right after
        your draw phase. Gaining or spending cards later in the turn changes nothing.

  - id: hoisen.exchange
    ruling: yes
    cards: [wise, veteran, stratagem]
    title: {ja: 部隊の交換, en: Exchanging units}
    text:
      ja: 智将と老将の能力は、自分の部隊にだけ、1ターンに1回使える。どの交換でも、同じ種類の部隊どうしを選んでよい。1枚のカードによる複数の交換は同時に行う。
      en: >-
        The Wise General and the Veteran work once a turn, and only on your own units. In any
        exchange the two units may be of the same kind. When one card makes several exchanges, they
        all happen at the same moment.

  - id: hoisen.chancellor
    ruling: yes
    cards: [chancellor, supply, scout, muster, counter]
    title: {ja: 宰相, en: Chancellor}
    text:
      ja: 宰相で増えるのは、効果1つにつき{=chancellor.draw}枚である。補給は{=supply.draw + chancellor.draw}枚、斥候は{=scout.draw + chancellor.draw}枚、急編成は{=muster.draw + chancellor.draw}枚、反計は{=counter.draw + chancellor.draw}枚まで引ける。
      en: >-
        The Chancellor's extra {=chancellor.draw} is for the whole effect, not for each card drawn.
        Supply then draws at most {=supply.draw + chancellor.draw}, Scout
        {=scout.draw + chancellor.draw}, Muster {=muster.draw + chancellor.draw} and Counter
        {=counter.draw + chancellor.draw}.

  - id: hoisen.muster
    ruling: yes
    cards: [muster]
    title: {ja: 急編成, en: Muster}
    text:
      ja: 急編成では、配置を始める前に一度だけ包囲ポイントを比べる。相手を上回っていれば1枚、そうでなければ{=muster.value}枚まで（最低1枚）配置する。
      en: >-
        For Muster, compare points only before you start to deploy. If you lead, deploy 1 unit. If
        you do not, deploy up to {=muster.value}, and at least 1.

  - id: hoisen.formation
    ruling: yes
    cards: [formation]
    title: {ja: 陣形, en: Formation}
    text:
      ja: 陣形は、場に自分の部隊が{=formation.value}枚以上ないと使えない。選んだ{=formation.value}枚のうち2枚以上を動かせば、ほかは元のマスに残してもよい。
      en: >-
        You can play Formation only with at least {=formation.value} of your units on the field.
        Some of those that you choose may stay put, as long as 2 change squares.

  - id: hoisen.raid
    ruling: yes
    cards: [raid]
    title: {ja: 補給基地強襲, en: Raid}
    text:
      ja: 補給基地強襲では、相手の手札の表をすべて見てから1枚を選ぶ。
      en: When you play Raid, the enemy shows you the faces of all their cards before you choose.

  - id: hoisen.messenger
    ruling: yes
    cards: [messenger, stratagem]
    title: {ja: 偽伝令, en: Messenger}
    text:
      ja: 偽伝令は、計略の1つ目の効果と同じく、どちらの側のどの段の部隊でも選べる。複数の部隊は、前へ詰める前の位置でまとめて指定する。
      en: >-
        Like the first choice on Stratagem, Messenger can choose units of either player on any
        rank. Name all of them first, by the squares they are on before anything moves up.

  - id: hoisen.counter
    ruling: yes
    cards: [counter]
    title: {ja: 反計, en: Counter}
    text:
      ja: 反計は、相手が行動カード（使える条件を満たすもの）と対象を宣言した直後に、1ターンに1回だけ使える。打ち消されたカードは、代償も引く効果も含めてすべて無効になるが、同じ名前のカードはそのターンにはもう使えない。反計の分を引いてから、2枚とも山札に戻す。将帥の能力は打ち消せない。
      en: >-
        Play Counter, at most once a turn, just after the enemy announces a legal action card and
        its targets. That card does nothing at all, with no cost and no draw, yet its name is spent
        for the turn. Draw for Counter, then return both cards. Counter cannot stop a general.

  - id: hoisen.silence
    ruling: yes
    cards: [stratagem]
    title: {ja: 封じられた将帥, en: A general switched off}
    text:
      ja: 計略で封じられた将帥は、持ち主の次のターンの間だけ能力を失う。それ以外のときは、ふだんどおり能力が働く。
      en: >-
        A general that Stratagem switches off has no ability in its owner's next turn. Before and
        after that turn it works as usual.

house_rules:
  - name: margin
    default: 6
    rule: hoisen.margin
    text:
      ja: 包囲に必要な包囲ポイントの差（1以上）
      en: The lead in points that wins by encirclement (1 or more)

  - name: archer
    default: always
    rule: hoisen.archer
    text: {ja: 弓兵の能力が働くとき, en: When an archer's ability works}
    choices:
      always: {ja: 攻め手でも受け手でも働く。, en: As the attacker or the defender.}
      attacking: {ja: 攻め手のときだけ働く。, en: Only as the attacker.}

  - name: fierce
    default: after-draw
    rule: hoisen.fierce
    text: {ja: 猛将が手札を数えるとき, en: When the Fierce General counts your hand}
    choices:
      after-draw: {ja: ドローフェイズの直後に一度だけ数える。, en: "Once, right after your draw phase."}
      each-battle:
        ja: 戦闘のたびに、使用中のカードを除いて数える。
        en: At every battle, leaving out the card that you are playing.

  - name: formation
    default: four
    rule: hoisen.formation
    text: {ja: 陣形に必要な場の部隊, en: How many units Formation needs on the field}
    choices:
      four:
        ja: 自分の部隊が{=formation.value}枚以上必要。
        en: At least {=formation.value} of yours.
      any:
        ja: 2枚あれば使える。動かせるのは{=formation.value}枚まで。
        en: Just 2 of yours. No more than {=formation.value} may move.

  - name: raid
    default: open
    rule: hoisen.raid
    text: {ja: 補給基地強襲での選び方, en: What you see when you play Raid}
    choices:
      open: {ja: 相手の手札の表を見て選ぶ。, en: The faces of the enemy's cards.}
      blind: {ja: 弓兵と同じく、裏面だけを見て選ぶ。, en: "Only their backs, as with an archer."}

# South makes the moves. `before` and `after` each list the whole field.
examples:
  - id: scout
    rule: hoisen.battle
    title: {ja: 勝って、前へ詰める, en: One battle}
    text:
      ja: 南がa列に**斥候**を使う。歩兵が弓兵に勝ち、北は弓兵を山札に戻して、後ろの騎兵を前へ詰める。戦闘は1回だけなので、騎兵とは戦わない。最後に南が{=scout.draw}枚引く。
      en: >-
        South plays **Scout** on lane a. Infantry beats the archer, so North returns it and moves
        up the cavalry behind. Scout fights only once, and South ends by drawing {=scout.draw}.
    before: {a3: south infantry, b3: south cavalry, a4: north archer, a5: north cavalry}
    moves: [scout a, draw unit]
    after: {a3: south infantry, b3: south cavalry, a4: north cavalry}
    outcome: {south points: 3, north points: 1}

  - id: attack
    rule: hoisen.attack-rank
    title: {ja: 勝ち、引き分け、負け, en: "A win, a tie and a loss"}
    text:
      ja: 南が**攻撃命令**を使う。a列は騎兵どうしなので、攻め手の南が勝つ。b列は歩兵どうしで引き分け。c列では南の弓兵が歩兵に負け、山札に戻る。
      en: >-
        South plays **Attack**. Cavalry meets cavalry in lane a, so the attacker wins. The infantry
        in lane b tie. In lane c, South's own archer loses to infantry and is returned.
    before:
      {a3: south cavalry, b3: south infantry, c3: south archer,
       a4: north cavalry, b4: north infantry, c4: north infantry}
    moves: [attack]
    after: {a3: south cavalry, b3: south infantry, b4: north infantry, c4: north infantry}
    outcome: {south points: 3, north points: 4}

  - id: charge
    rule: hoisen.charge-tie
    title: {ja: 引き分けまで続く突撃, en: A charge runs to a tie}
    text:
      ja: 南がb列に**突撃命令**を使う。弓兵は騎兵を倒すが、次の歩兵に負ける。続く歩兵どうしの引き分けで戦闘は終わる。弓兵が部隊を倒したので、南は北の手札を{=archer.value}枚選んで山札に戻す。
      en: >-
        South plays **Charge** on lane b. The archer beats the cavalry, then loses to the infantry.
        The two infantry tie, which ends it. For the archer's win, South picks {=archer.value} from
        North's hand.
    before:
      {b3: south archer, b2: south infantry,
       b4: north cavalry, b5: north infantry, b6: north archer}
    moves: [charge b, lose north action]
    after: {b3: south infantry, b4: north infantry, b5: north archer}
    outcome: {south points: 2, north points: 3}

  - id: muster
    rule: hoisen.muster
    title: {ja: 劣勢からの急編成, en: Mustering from behind}
    text:
      ja: 南は{=cavalry.points}対{=infantry.points}の劣勢で**急編成**を使う。1枚目の歩兵で北を上回るが、比べるのは配置の前だけなので、2枚目も配置できる。
      en: >-
        Behind by {=cavalry.points} to {=infantry.points}, South plays **Muster**. The first
        infantry takes the lead, but points were compared beforehand, so a second may follow.
    before: {a3: south cavalry, b4: north infantry}
    moves: [muster infantry a infantry c, draw action]
    after: {a3: south cavalry, a2: south infantry, c3: south infantry, b4: north infantry}
    outcome: {south points: 5, north points: 2}

  - id: encirclement
    rule: hoisen.encirclement
    title: {ja: 決戦で包囲する, en: Winning by encirclement}
    text:
      ja: 南が**決戦**を使う。a列で弓兵を、b列で歩兵と騎兵を倒し、c列は引き分ける。包囲ポイントは{=2 * infantry.points + 2 * cavalry.points + archer.points}対{=archer.points}になり、南が包囲で勝つ。
      en: >-
        South plays **Showdown**, beats the archer in lane a and both units in lane b, and ties in
        lane c. That leaves {=2 * infantry.points + 2 * cavalry.points + archer.points} points
        against {=archer.points}, and South wins.
    given: {south hand: 2 unit 2 action, north hand: 2 unit 2 action}
    before:
      {a3: south infantry, a2: south cavalry, b3: south cavalry, b2: south infantry,
       c3: south archer, a4: north archer, b4: north infantry, b5: north cavalry, c4: north archer}
    moves: [showdown]
    after:
      {a3: south infantry, a2: south cavalry, b3: south cavalry, b2: south infantry,
       c3: south archer, c4: north archer}
    outcome: {south points: 7, north points: 1, winner: south, by: encirclement}

  - id: starvation
    rule: hoisen.starvation
    title: {ja: 弓兵で兵糧攻め, en: Winning by starvation}
    text:
      ja: 北の手札は残り1枚。南が**攻撃命令**を使い、弓兵で騎兵を倒して、北の最後の手札を山札に戻す。包囲ポイントでは負けていても、南が兵糧攻めで勝つ。
      en: >-
        North is down to 1 card. South plays **Attack**, and the archer beats the cavalry and
        returns that card. South is behind on points, but wins.
    given: {north hand: 0 unit 1 action}
    before: {c3: south archer, c4: north cavalry, a4: north infantry, b4: north infantry}
    moves: [attack, lose north action]
    after: {c3: south archer, a4: north infantry, b4: north infantry}
    outcome: {south points: 1, north points: 4, winner: south, by: starvation}
