//! What `kubectl explain` says about a type or a field. A name is `TYPE` or `TYPE.FIELD`.

use crate::text::{Message, msg};

pub fn is_required(name: &str) -> bool {
    REQUIRED.contains(&name)
}

const REQUIRED: &[&str] = &[
    "PriorityClass.value",
    "Taint.key",
    "Taint.effect",
    "PodSpec.containers",
    "PodSchedulingGate.name",
    "NodeSelector.nodeSelectorTerms",
    "NodeSelectorRequirement.key",
    "NodeSelectorRequirement.operator",
    "PreferredSchedulingTerm.preference",
    "PreferredSchedulingTerm.weight",
    "PodAffinityTerm.topologyKey",
    "WeightedPodAffinityTerm.podAffinityTerm",
    "WeightedPodAffinityTerm.weight",
    "TopologySpreadConstraint.maxSkew",
    "TopologySpreadConstraint.topologyKey",
    "TopologySpreadConstraint.whenUnsatisfiable",
    "LabelSelectorRequirement.key",
    "LabelSelectorRequirement.operator",
    "Container.name",
    "ContainerPort.containerPort",
    "DeploymentSpec.selector",
    "DeploymentSpec.template",
    "ReplicaSetSpec.selector",
    "StatefulSetSpec.selector",
    "StatefulSetSpec.template",
    "DaemonSetSpec.selector",
    "DaemonSetSpec.template",
    "JobSpec.template",
];

/// Empty unless the field is an enum.
pub fn allowed_values(name: &str) -> &'static [&'static str] {
    match name {
        "PriorityClass.preemptionPolicy" => &["Never", "PreemptLowerPriority"],
        "Taint.effect" => &["NoExecute", "NoSchedule", "PreferNoSchedule"],
        "PodSpec.preemptionPolicy" => &["Never", "PreemptLowerPriority"],
        "Toleration.operator" => &["Equal", "Exists"],
        "Toleration.effect" => &["NoExecute", "NoSchedule", "PreferNoSchedule"],
        "NodeSelectorRequirement.operator" => &["DoesNotExist", "Exists", "Gt", "In", "Lt", "NotIn"],
        "TopologySpreadConstraint.whenUnsatisfiable" => &["DoNotSchedule", "ScheduleAnyway"],
        "TopologySpreadConstraint.nodeAffinityPolicy" => &["Honor", "Ignore"],
        "TopologySpreadConstraint.nodeTaintsPolicy" => &["Honor", "Ignore"],
        "DeploymentStrategy.type" => &["Recreate", "RollingUpdate"],
        "StatefulSetSpec.podManagementPolicy" => &["OrderedReady", "Parallel"],
        "PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy" => &["AlwaysAllow", "IfHealthyBudget"],
        _ => &[],
    }
}

pub fn description(name: &str) -> Option<Message> {
    Some(match name {
        "Pod" => msg!("schema-Pod"),
        "Pod.metadata" => msg!("schema-Pod-metadata"),
        "Pod.spec" => msg!("schema-Pod-spec"),
        "Pod.status" => msg!("schema-Pod-status"),
        "Node" => msg!("schema-Node"),
        "Node.metadata" => msg!("schema-Node-metadata"),
        "Node.spec" => msg!("schema-Node-spec"),
        "Node.status" => msg!("schema-Node-status"),
        "Deployment" => msg!("schema-Deployment"),
        "Deployment.spec" => msg!("schema-Deployment-spec"),
        "ReplicaSet" => msg!("schema-ReplicaSet"),
        "ReplicaSet.spec" => msg!("schema-ReplicaSet-spec"),
        "StatefulSet" => msg!("schema-StatefulSet"),
        "StatefulSet.spec" => msg!("schema-StatefulSet-spec"),
        "DaemonSet" => msg!("schema-DaemonSet"),
        "DaemonSet.spec" => msg!("schema-DaemonSet-spec"),
        "Job" => msg!("schema-Job"),
        "Job.spec" => msg!("schema-Job-spec"),
        "Service" => msg!("schema-Service"),
        "Namespace" => msg!("schema-Namespace"),
        "PodDisruptionBudget" => msg!("schema-PodDisruptionBudget"),
        "PodDisruptionBudget.spec" => msg!("schema-PodDisruptionBudget-spec"),
        "PriorityClass" => msg!("schema-PriorityClass"),
        "PriorityClass.value" => msg!("schema-PriorityClass-value"),
        "PriorityClass.globalDefault" => msg!("schema-PriorityClass-globalDefault"),
        "PriorityClass.preemptionPolicy" => msg!("schema-PriorityClass-preemptionPolicy"),
        "ObjectMeta.name" => msg!("schema-ObjectMeta-name"),
        "ObjectMeta.namespace" => msg!("schema-ObjectMeta-namespace"),
        "ObjectMeta.labels" => msg!("schema-ObjectMeta-labels"),
        "NodeSpec.taints" => msg!("schema-NodeSpec-taints"),
        "NodeSpec.unschedulable" => msg!("schema-NodeSpec-unschedulable"),
        "NodeStatus.allocatable" => msg!("schema-NodeStatus-allocatable"),
        "NodeStatus.capacity" => msg!("schema-NodeStatus-capacity"),
        "NodeStatus.conditions" => msg!("schema-NodeStatus-conditions"),
        "Taint.key" => msg!("schema-Taint-key"),
        "Taint.value" => msg!("schema-Taint-value"),
        "Taint.effect" => msg!("schema-Taint-effect"),
        "Taint.timeAdded" => msg!("schema-Taint-timeAdded"),
        "PodSpec.tolerations" => msg!("schema-PodSpec-tolerations"),
        "PodSpec.nodeSelector" => msg!("schema-PodSpec-nodeSelector"),
        "PodSpec.nodeName" => msg!("schema-PodSpec-nodeName"),
        "PodSpec.affinity" => msg!("schema-PodSpec-affinity"),
        "PodSpec.topologySpreadConstraints" => msg!("schema-PodSpec-topologySpreadConstraints"),
        "PodSpec.priorityClassName" => msg!("schema-PodSpec-priorityClassName"),
        "PodSpec.priority" => msg!("schema-PodSpec-priority"),
        "PodSpec.preemptionPolicy" => msg!("schema-PodSpec-preemptionPolicy"),
        "PodSpec.schedulerName" => msg!("schema-PodSpec-schedulerName"),
        "PodSpec.schedulingGates" => msg!("schema-PodSpec-schedulingGates"),
        "PodSpec.containers" => msg!("schema-PodSpec-containers"),
        "PodSpec.initContainers" => msg!("schema-PodSpec-initContainers"),
        "PodSpec.resources" => msg!("schema-PodSpec-resources"),
        "PodSpec.overhead" => msg!("schema-PodSpec-overhead"),
        "PodSpec.hostNetwork" => msg!("schema-PodSpec-hostNetwork"),
        "PodSpec.runtimeClassName" => msg!("schema-PodSpec-runtimeClassName"),
        "PodSpec.terminationGracePeriodSeconds" => msg!("schema-PodSpec-terminationGracePeriodSeconds"),
        "PodSchedulingGate.name" => msg!("schema-PodSchedulingGate-name"),
        "Toleration.key" => msg!("schema-Toleration-key"),
        "Toleration.operator" => msg!("schema-Toleration-operator"),
        "Toleration.value" => msg!("schema-Toleration-value"),
        "Toleration.effect" => msg!("schema-Toleration-effect"),
        "Toleration.tolerationSeconds" => msg!("schema-Toleration-tolerationSeconds"),
        "Affinity.nodeAffinity" => msg!("schema-Affinity-nodeAffinity"),
        "Affinity.podAffinity" => msg!("schema-Affinity-podAffinity"),
        "Affinity.podAntiAffinity" => msg!("schema-Affinity-podAntiAffinity"),
        "NodeAffinity.requiredDuringSchedulingIgnoredDuringExecution" => {
            msg!("schema-NodeAffinity-requiredDuringSchedulingIgnoredDuringExecution")
        }
        "NodeAffinity.preferredDuringSchedulingIgnoredDuringExecution" => {
            msg!("schema-NodeAffinity-preferredDuringSchedulingIgnoredDuringExecution")
        }
        "NodeSelector.nodeSelectorTerms" => msg!("schema-NodeSelector-nodeSelectorTerms"),
        "NodeSelectorTerm.matchExpressions" => msg!("schema-NodeSelectorTerm-matchExpressions"),
        "NodeSelectorTerm.matchFields" => msg!("schema-NodeSelectorTerm-matchFields"),
        "NodeSelectorRequirement.key" => msg!("schema-NodeSelectorRequirement-key"),
        "NodeSelectorRequirement.operator" => msg!("schema-NodeSelectorRequirement-operator"),
        "NodeSelectorRequirement.values" => msg!("schema-NodeSelectorRequirement-values"),
        "PreferredSchedulingTerm.preference" => msg!("schema-PreferredSchedulingTerm-preference"),
        "PreferredSchedulingTerm.weight" => msg!("schema-PreferredSchedulingTerm-weight"),
        "PodAffinity.requiredDuringSchedulingIgnoredDuringExecution" => {
            msg!("schema-PodAffinity-requiredDuringSchedulingIgnoredDuringExecution")
        }
        "PodAffinity.preferredDuringSchedulingIgnoredDuringExecution" => {
            msg!("schema-PodAffinity-preferredDuringSchedulingIgnoredDuringExecution")
        }
        "PodAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution" => {
            msg!("schema-PodAntiAffinity-requiredDuringSchedulingIgnoredDuringExecution")
        }
        "PodAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution" => {
            msg!("schema-PodAntiAffinity-preferredDuringSchedulingIgnoredDuringExecution")
        }
        "PodAffinityTerm.labelSelector" => msg!("schema-PodAffinityTerm-labelSelector"),
        "PodAffinityTerm.topologyKey" => msg!("schema-PodAffinityTerm-topologyKey"),
        "PodAffinityTerm.namespaces" => msg!("schema-PodAffinityTerm-namespaces"),
        "PodAffinityTerm.namespaceSelector" => msg!("schema-PodAffinityTerm-namespaceSelector"),
        "PodAffinityTerm.matchLabelKeys" => msg!("schema-PodAffinityTerm-matchLabelKeys"),
        "PodAffinityTerm.mismatchLabelKeys" => msg!("schema-PodAffinityTerm-mismatchLabelKeys"),
        "WeightedPodAffinityTerm.podAffinityTerm" => msg!("schema-WeightedPodAffinityTerm-podAffinityTerm"),
        "WeightedPodAffinityTerm.weight" => msg!("schema-WeightedPodAffinityTerm-weight"),
        "TopologySpreadConstraint.maxSkew" => msg!("schema-TopologySpreadConstraint-maxSkew"),
        "TopologySpreadConstraint.topologyKey" => msg!("schema-TopologySpreadConstraint-topologyKey"),
        "TopologySpreadConstraint.whenUnsatisfiable" => msg!("schema-TopologySpreadConstraint-whenUnsatisfiable"),
        "TopologySpreadConstraint.labelSelector" => msg!("schema-TopologySpreadConstraint-labelSelector"),
        "TopologySpreadConstraint.matchLabelKeys" => msg!("schema-TopologySpreadConstraint-matchLabelKeys"),
        "TopologySpreadConstraint.minDomains" => msg!("schema-TopologySpreadConstraint-minDomains"),
        "TopologySpreadConstraint.nodeAffinityPolicy" => msg!("schema-TopologySpreadConstraint-nodeAffinityPolicy"),
        "TopologySpreadConstraint.nodeTaintsPolicy" => msg!("schema-TopologySpreadConstraint-nodeTaintsPolicy"),
        "LabelSelector.matchLabels" => msg!("schema-LabelSelector-matchLabels"),
        "LabelSelector.matchExpressions" => msg!("schema-LabelSelector-matchExpressions"),
        "LabelSelectorRequirement.key" => msg!("schema-LabelSelectorRequirement-key"),
        "LabelSelectorRequirement.operator" => msg!("schema-LabelSelectorRequirement-operator"),
        "LabelSelectorRequirement.values" => msg!("schema-LabelSelectorRequirement-values"),
        "Container.name" => msg!("schema-Container-name"),
        "Container.image" => msg!("schema-Container-image"),
        "Container.resources" => msg!("schema-Container-resources"),
        "Container.ports" => msg!("schema-Container-ports"),
        "ContainerPort.containerPort" => msg!("schema-ContainerPort-containerPort"),
        "ContainerPort.hostPort" => msg!("schema-ContainerPort-hostPort"),
        "ResourceRequirements.requests" => msg!("schema-ResourceRequirements-requests"),
        "ResourceRequirements.limits" => msg!("schema-ResourceRequirements-limits"),
        "PodTemplateSpec.metadata" => msg!("schema-PodTemplateSpec-metadata"),
        "PodTemplateSpec.spec" => msg!("schema-PodTemplateSpec-spec"),
        "DeploymentSpec.replicas" => msg!("schema-DeploymentSpec-replicas"),
        "DeploymentSpec.selector" => msg!("schema-DeploymentSpec-selector"),
        "DeploymentSpec.template" => msg!("schema-DeploymentSpec-template"),
        "DeploymentSpec.strategy" => msg!("schema-DeploymentSpec-strategy"),
        "DeploymentStrategy.type" => msg!("schema-DeploymentStrategy-type"),
        "DeploymentStrategy.rollingUpdate" => msg!("schema-DeploymentStrategy-rollingUpdate"),
        "RollingUpdateDeployment.maxSurge" => msg!("schema-RollingUpdateDeployment-maxSurge"),
        "RollingUpdateDeployment.maxUnavailable" => msg!("schema-RollingUpdateDeployment-maxUnavailable"),
        "ReplicaSetSpec.replicas" => msg!("schema-ReplicaSetSpec-replicas"),
        "ReplicaSetSpec.selector" => msg!("schema-ReplicaSetSpec-selector"),
        "ReplicaSetSpec.template" => msg!("schema-ReplicaSetSpec-template"),
        "StatefulSetSpec.replicas" => msg!("schema-StatefulSetSpec-replicas"),
        "StatefulSetSpec.selector" => msg!("schema-StatefulSetSpec-selector"),
        "StatefulSetSpec.template" => msg!("schema-StatefulSetSpec-template"),
        "StatefulSetSpec.podManagementPolicy" => msg!("schema-StatefulSetSpec-podManagementPolicy"),
        "PersistentVolumeClaim" => msg!("schema-PersistentVolumeClaim"),
        "PersistentVolumeClaimSpec.accessModes" => msg!("schema-PersistentVolumeClaimSpec-accessModes"),
        "PersistentVolumeClaimSpec.storageClassName" => msg!("schema-PersistentVolumeClaimSpec-storageClassName"),
        "PersistentVolumeClaimSpec.volumeName" => msg!("schema-PersistentVolumeClaimSpec-volumeName"),
        "PersistentVolume" => msg!("schema-PersistentVolume"),
        "PersistentVolumeSpec.nodeAffinity" => msg!("schema-PersistentVolumeSpec-nodeAffinity"),
        "PersistentVolumeSpec.persistentVolumeReclaimPolicy" => {
            msg!("schema-PersistentVolumeSpec-persistentVolumeReclaimPolicy")
        }
        "StorageClass" => msg!("schema-StorageClass"),
        "StorageClass.allowedTopologies" => msg!("schema-StorageClass-allowedTopologies"),
        "StorageClass.volumeBindingMode" => msg!("schema-StorageClass-volumeBindingMode"),
        "StatefulSetSpec.volumeClaimTemplates" => msg!("schema-StatefulSetSpec-volumeClaimTemplates"),
        "StatefulSetSpec.persistentVolumeClaimRetentionPolicy" => {
            msg!("schema-StatefulSetSpec-persistentVolumeClaimRetentionPolicy")
        }
        "DaemonSetSpec.selector" => msg!("schema-DaemonSetSpec-selector"),
        "DaemonSetSpec.template" => msg!("schema-DaemonSetSpec-template"),
        "JobSpec.parallelism" => msg!("schema-JobSpec-parallelism"),
        "JobSpec.template" => msg!("schema-JobSpec-template"),
        "PodDisruptionBudgetSpec.selector" => msg!("schema-PodDisruptionBudgetSpec-selector"),
        "PodDisruptionBudgetSpec.minAvailable" => msg!("schema-PodDisruptionBudgetSpec-minAvailable"),
        "PodDisruptionBudgetSpec.maxUnavailable" => msg!("schema-PodDisruptionBudgetSpec-maxUnavailable"),
        "PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy" => {
            msg!("schema-PodDisruptionBudgetSpec-unhealthyPodEvictionPolicy")
        }
        _ => return None,
    })
}
