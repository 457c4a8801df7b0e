# en: f86d1b59
import-usual-size = 文本中没有给出规格的节点，在这里按4个CPU和8Gi计。
# en: 0d4b6bc9
import-pods-not-shown = 有{ $count }个Pod的节点不在文本中，面板无法显示它们。
# en: c25d158c
import-pods-rescheduled = 文本中没有节点，所以{ $count }个Pod交给了这里的调度器。要看它们实际在哪里运行，请连同节点一起导入。
# en: 2d6cda5f
import-owned-by-deployment = 它的Deployment会自己创建
# en: 3142b9c6
import-namespace-made = 已创建名字空间{ $name }。
# en: eb1731d9
import-is-save = `{ $name }`是存档，会取代整个集群。请单独导入。
# en: 8e0a97a4
import-is-script = `{ $name }`是用于真实集群的shell脚本。请改为导入“导出”里的存档或`scene.yaml`。
# en: 34fa1d1a
import-past-limit = 集群保持原样，因为{ $limit }。
# en: eb2f3cd1
import-placed-anew = 清单不记录Pod原来的位置，所以重新放置了。
# en: f1022aa1
import-pools-read = { $count }个节点组：{ $names }
# en: c3efc4aa
import-pool-refused = 已略去节点池{ $pool }：{ $error }。
# en: d0cff2ca
import-pool-usual-size = 节点池{ $pool }的{ -node }规格未知，所以使用常规规格。
# en: 0c17170d
import-pools-guessed = 从{ -node }的标签可以看出这些节点池：{ $names }。文本没有给出它们的上下限，要让某个池扩容，请提高它的最大值。
# en: 460406c6
import-pools-off = 在面板上选中节点池并启动它的自动扩缩器之前，它不会扩容或缩容。
# en: 8c9f77a2
import-no-object = 文本中没有对象。请粘贴清单，或`kubectl get -o yaml`的输出。
# en: fd6caf48
import-reasons-below = 原因见下。
# en: d2ced661
import-not-simulated = 不模拟这种类型
# en: df08bf77
import-size-waiting = { $size }（{ $count }个在等待）
# en: 7a2f28ac
import-shows-cluster = 面板现在显示的是那个集群，有{ $size }。
# en: e86a5278
import-shows-scene = 面板现在显示的是那个场景，有{ $size }。
# en: 87dfc4d0
import-added = 已添加到面板，现在有{ $size }。
# en: 90e6eadc
import-applied = 已应用到面板，现在有{ $size }。
# en: ee2331a2
import-nothing-imported = 没有导入任何内容。
# en: ea659c9f
import-mistake = { $place }：{ $mistake }
# en: 7bed346a
import-unreadable-lines = { $place }：那里读不出任何对象。
# en: 9b557b76
import-events-and-rows = 事件和kubectl get pods的行信息太少，不足以创建Pod。“诊断”可以读取它们。
# en: 92ba7ffd
import-values-left-out = 模拟器不读取的内容（如环境变量的值）已略去。
# en: 3e9ac51f
import-api-refusal = API服务器拒绝了它。{ $error }
# en: 50b4481b
import-skipped = { $object }（{ $place }）：{ $why }。
# en: 1f2fd764
import-line = 第{ $line }行
# en: f2691537
import-lines-in-file = { $file }，{ $lines }
# en: 2c258943
import-kind-read = { $objects }：{ $names }
# en: a648c2b6
import-drop-hint = 松开即可导入
# en: 751d326a
import-pasted-text = 粘贴的文本
# en: 9c257da2
import-reading = 正在读取…
# en: b201e250
import-introduction = 清单会应用到这个集群。你自己集群的转储则会取代它：
# en: cb4db60f
import-field = 粘贴YAML、JSON或kubectl的输出，或把文件拖到这里
# en: 3a8dafd0
import-privacy = 任何内容都不会离开此浏览器。Secret、环境变量的值以及模拟器不读取的其他内容都会略去。
# en: c2b4ab03
import-choose-files = 选择文件
# en: e5a4d8a1
import-submit = 导入
# en: 7d904b01
import-undo = 撤回
# en: fbb860a8
import-done = 完成
# en: 4bd53091
import-title = 导入
# en: 4b30c1d2
import-step-file = 导入了{ $name }
# en: 9b68fc3c
import-step-files = 导入了{ $count }个文件
# en: ed620f3f
import-save-opened = 这是存档。面板现在显示的就是它，有{ $size }。
# en: d54e3ab5
import-save-refused = 没有打开任何内容。
# en: 2391ce93
import-heading-read = 已读取
# en: 8c08b805
import-heading-skipped = 已跳过
# en: c48456ac
import-heading-mended = 读取时已修正
# en: 04a7c3a5
import-heading-notes = 值得留意
# en: f5c5f9d4
import-more-lines = 还有{ $count }条。
