# The functions that Kubernetes adds to CEL.
kubectl apply -f - <<'EOF'
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: all}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - {expression: 'false', messageExpression: "'0: ' + string(string(quantity('1Gi').isGreaterThan(quantity('500M'))))"}
    - {expression: 'false', messageExpression: "'1: ' + string(string(quantity('1500m').compareTo(quantity('1.5'))))"}
    - {expression: 'false', messageExpression: "'2: ' + string(string(quantity('2k').add(quantity('1')).sub(3).asInteger()))"}
    - {expression: 'false', messageExpression: "'3: ' + string(string(isQuantity('1x')))"}
    - {expression: 'false', messageExpression: "'4: ' + string(string(quantity('500m').asApproximateFloat()))"}
    - {expression: 'false', messageExpression: "'5: ' + string(string(quantity('1') == quantity('1000m')))"}
    - {expression: 'false', messageExpression: "'6: ' + string(string(object.spec.containers.all(c, c.image.matches('^ngi.x$'))))"}
    - {expression: 'false', messageExpression: "'7: ' + string('ab12cd345'.find('[0-9]+'))"}
    - {expression: 'false', messageExpression: "'8: ' + string('ab12cd345'.findAll('[0-9]+').join('+'))"}
    - {expression: 'false', messageExpression: "'9: ' + string(object.metadata.?labels['team'].orValue('none'))"}
    - {expression: 'false', messageExpression: "'10: ' + string(string(object.spec.?nodeName.hasValue()))"}
    - {expression: 'false', messageExpression: "'11: ' + string('A-b'.lowerAscii().replace('-', '_').split('_')[1].upperAscii())"}
    - {expression: 'false', messageExpression: "'12: ' + string(string([1, 2, 3].sum()) + string([3, 1].min()) + string([3, 1].max()) + string([1, 2].isSorted()) + string(['a', 'b'].indexOf('b')) + string([1, 1].lastIndexOf(1)))"}
    - {expression: 'false', messageExpression: "'13: ' + string(string(sets.contains([1, 2], [1])) + string(sets.intersects([1], [2])))"}
    - {expression: 'false', messageExpression: "'14: ' + string('%s has %d'.format([object.metadata.name, 2]))"}
    - {expression: 'false', messageExpression: "'15: ' + string(string(object.spec.tolerations.exists_one(t, t.key.endsWith('ready'))))"}
    - {expression: 'false', messageExpression: "'16: ' + string(string(object.metadata.labels.all(k, v, k == 'case' && v != '')))"}
    - {expression: 'false', messageExpression: "'17: ' + string(string(object.spec.tolerations.filter(t, t.tolerationSeconds > 299.5).size()))"}
    - {expression: 'false', messageExpression: "'18: ' + string(' a '.trim() + 'hello'.substring(1, 3) + string('hello'.indexOf('l')))"}
    - {expression: 'false', messageExpression: "'19: ' + string(string(type(object.spec.priority) == int))"}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: all}
spec:
  policyName: all
  validationActions: [Warn]
EOF
sleep 5
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: any}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
