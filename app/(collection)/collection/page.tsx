import { redirect } from 'next/navigation';
import { signedInVisit } from '@/app/_kit/api/visit';

export default async function CollectionPage(): Promise<never> {
  await signedInVisit('/collection');
  redirect('/cards?own=owned');
}
