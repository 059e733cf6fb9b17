# ゲームの設定です。# から行の終わりまではコメントです。字下げとコロンは半角で書きます。
format: 1
title: My game
cards: cards.csv
size: 63x88  # poker、bridge、mini、tarot、square、59x86 なども使えます。横長は「63x88 sideways」

front: front.yaml
back: back.yaml  # 表面だけを印刷するなら、この行を削除します
rules: rules.yaml
rulesheet: rules.md.j2

# カードの文章に {icon:rock} と書くと、ここに登録した画像（PNG、JPEG、SVG、レイアウト）が入ります。
icons:
  rock: art/rock.yaml

# 自分のフォント。レイアウトでは「font: fancy」のように指定します。
# fonts:
#   fancy: {regular: Fancy-Regular.ttf, bold: Fancy-Bold.ttf}

# ほかのデッキやトークン。それぞれに、カードリスト、サイズ、レイアウトを指定できます。
# components:
#   coins: {cards: coins.csv, size: 25x25, cut: round}

# 複数の言語で作るときは、列名を name_en、name_ja のようにします。
# languages: [en, ja]

# front.yaml の auto_title（カード名）、auto_numbers（数値）などに入る列です。
