import type { Guide } from '../guide';

export async function tourHouseRules(guide: Guide) {
  await guide.go('/settings');
  await guide.dialog('house-rules', 'rules.house-rules', undefined, 'select');
  await guide.visit('rules-perdere', '/learn/perdere', 'table');
}
