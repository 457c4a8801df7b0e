use super::{FITS, Phase, check, node, pod};

const TAKEN: &str = "node(s) didn't have free ports for the requested pod ports";

#[test]
fn filter() {
    let using = |port: &str| pod().container(&format!("ports: [{{containerPort: 80, {port}}}]"));
    let a = node("a");
    let holder = using("hostPort: 80").on("a");
    let on_one_address = using("hostPort: 80, hostIP: 10.0.0.1").on("a");
    check(
        Phase::Filter("NodePorts"),
        &[
            (
                "a host port is taken on one node only",
                using("hostPort: 80"),
                &[&a, &node("b"), &holder],
                &[TAKEN, FITS],
            ),
            ("another port is free", using("hostPort: 81"), &[&a, &holder], &[FITS]),
            ("another protocol is free", using("hostPort: 80, protocol: UDP"), &[&a, &holder], &[FITS]),
            ("a container port takes nothing", using(""), &[&a, &holder], &[FITS]),
            ("with hostNetwork it is a host port", using("").spec("hostNetwork: true"), &[&a, &holder], &[TAKEN]),
            ("another address is free", using("hostPort: 80, hostIP: 10.0.0.2"), &[&a, &on_one_address], &[FITS]),
            ("no address means every address", using("hostPort: 80"), &[&a, &on_one_address], &[TAKEN]),
            ("a finished pod holds no port", using("hostPort: 80"), &[&a, &holder.clone().finished()], &[FITS]),
        ],
    );
}
