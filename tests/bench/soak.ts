export async function soak(){}
